#include "core/fetch/http.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/catalog/mirror.h"

#include <QNetworkProxy>
#include <QNetworkReply>
#include <QRegularExpression>

namespace cw {
namespace {

constexpr int networkAuthenticationRequired = 511;

Error downloadError(const QUrl& url, const QString& details, const QString& nextStep)
{
    return {Tr::tr("%1 could not be downloaded.").arg(displayText(url)), details, nextStep};
}

} // namespace

int statusOf(const QNetworkReply& reply)
{
    return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

bool hasTimedOut(const QNetworkReply& reply)
{
    return reply.error() == QNetworkReply::OperationCanceledError || reply.error() == QNetworkReply::TimeoutError;
}

bool mayPass(const QNetworkReply& reply)
{
    const int status = statusOf(reply);
    if (status >= 300)
        return status == 408 || status == 429 || (status >= 500 && status != networkAuthenticationRequired);
    return reply.error() != QNetworkReply::SslHandshakeFailedError
           && reply.error() != QNetworkReply::ProxyAuthenticationRequiredError
           && reply.error() != QNetworkReply::AuthenticationRequiredError;
}

Error errorFor(const QNetworkReply& reply, const QUrl& url, std::chrono::seconds silence)
{
    const int status = statusOf(reply);
    switch (reply.error()) {
    case QNetworkReply::InsecureRedirectError:
        return downloadError(
            url,
            Tr::tr("The server redirects from HTTPS to plain HTTP, so the file could be tampered with in transit."),
            Tr::tr("Use another mirror, or another network."));
    case QNetworkReply::SslHandshakeFailedError:
        return downloadError(
            url, Tr::tr("The server's certificate is not trusted: %1").arg(reply.errorString()),
            Tr::tr(
                "If your company inspects HTTPS, add its CA certificate to the system's trust store, or set SSL_CERT_FILE to that file. On a public network, sign in with a browser first."));
    case QNetworkReply::ProxyAuthenticationRequiredError:
        return downloadError(url, Tr::tr("The proxy requires a user name and a password. They are missing or wrong."),
                             Tr::tr("Set %1_proxy to http://USER:PASSWORD@HOST:PORT. In the password, write @ as %2.")
                                 .arg(url.scheme(), "%40"));
        // Some proxies answer so too.
    case QNetworkReply::AuthenticationRequiredError:
        return downloadError(
            url, Tr::tr("The server or a proxy requires a user name and a password. They are missing or wrong."),
            Tr::tr("Check the user name and password in the mirror's address and in %1_proxy.").arg(url.scheme()));
    default:
        break;
    }
    if (status == networkAuthenticationRequired)
        return signInError(url);
    if (status >= 400)
        return downloadError(url, Tr::tr("The server answered with status %1.").arg(status),
                             Tr::tr("Try again later, or use another mirror."));
    const QString cause = hasTimedOut(reply)
                              ? Tr::tr("The server sent nothing for %1.").arg(durationText(silence.count()))
                          : reply.error() == QNetworkReply::NoError ? Tr::tr("The connection was interrupted.")
                                                                    : reply.errorString();
    if (status != 0)
        return downloadError(
            url, cause, Tr::tr("Check the network and any proxy, or use a mirror. What has been downloaded is kept."));
    if (const QNetworkProxy proxy = QNetworkProxyFactory::proxyForQuery(QNetworkProxyQuery(url)).first();
        proxy.type() != QNetworkProxy::NoProxy) {
        return downloadError(
            url, Tr::tr("%1 cannot be reached through the proxy %2: %3").arg(url.host(), proxy.hostName(), cause),
            Tr::tr(
                "Check the network, and the address, user name and password in %1_proxy. Or use a mirror or a bundle.")
                .arg(url.scheme()));
    }
    return downloadError(
        url, Tr::tr("%1 cannot be reached, so this machine may be offline: %2").arg(url.host(), cause),
        Tr::tr(
            "Check the network and any proxy. Or use a mirror, or a bundle that was made on another machine (--mirror)."));
}

bool looksLikeWebPage(const QByteArray& start)
{
    static const QRegularExpression markup(R"(\A(\xef\xbb\xbf)?\s*<[!?A-Za-z])");
    return QString::fromLatin1(start.left(1024)).contains(markup);
}

Error signInError(const QUrl& url)
{
    return downloadError(
        url, Tr::tr("The server sent a web page instead of the file. You may have to sign in to this network."),
        Tr::tr("Open that address in a browser, sign in, and try again."));
}

} // namespace cw
