<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>cw</name>
    <message>
        <source>Do you accept NVIDIA&apos;s terms?</source>
        <translation>Akzeptieren Sie die Bedingungen von NVIDIA?</translation>
    </message>
    <message>
        <source>Run this plan?</source>
        <translation>Diesen Plan ausführen?</translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>Wird heruntergeladen</translation>
    </message>
    <message>
        <source>Undoing: %1</source>
        <translation>Wird rückgängig gemacht: %1</translation>
    </message>
    <message>
        <source>Cancelling as soon as this step allows, unless the run is past undoing.</source>
        <translation>Abbruch, sobald dieser Schritt es zulässt, sofern der Vorgang noch umkehrbar ist.</translation>
    </message>
    <message>
        <source>Running</source>
        <extracomment>A heading, above the steps of a plan as they are carried out.</extracomment>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>Fertig: %1</translation>
    </message>
    <message>
        <source>The one-time password is %1.</source>
        <translation>Das Einmalpasswort lautet %1.</translation>
    </message>
    <message>
        <source>The one-time password is in %1.</source>
        <translation>Das Einmalpasswort steht in %1.</translation>
    </message>
    <message>
        <source>Restart the machine when you are ready.</source>
        <translation>Starten Sie den Rechner neu, wenn Sie so weit sind.</translation>
    </message>
    <message>
        <source>Then run: cuda-wizard resume</source>
        <translation>Führen Sie danach aus: cuda-wizard resume</translation>
    </message>
    <message>
        <source>Verifying</source>
        <translation>Test läuft</translation>
    </message>
    <message>
        <source>What was installed stays.</source>
        <translation>Was installiert wurde, bleibt erhalten.</translation>
    </message>
    <message>
        <source>Left</source>
        <extracomment>The heading of a list of what remains after a removal.</extracomment>
        <translation>Noch übrig</translation>
    </message>
    <message>
        <source>Nothing is left.</source>
        <translation>Es ist nichts übrig.</translation>
    </message>
    <message>
        <source>See what is installed with: cuda-wizard list</source>
        <translation>Was installiert ist, zeigt: cuda-wizard list</translation>
    </message>
    <message>
        <source>A conda environment goes as a whole. Name it by --for or by --cuda alone.</source>
        <translation>Eine conda-Umgebung wird nur als Ganzes entfernt. Geben Sie sie allein mit --for oder allein mit --cuda an.</translation>
    </message>
    <message>
        <source>No run is waiting to be resumed.</source>
        <translation>Kein Vorgang wartet auf Fortsetzung.</translation>
    </message>
    <message>
        <source>No such CUDA Toolkit was found.</source>
        <translation>Ein solches CUDA Toolkit wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>What the doctor finds</source>
        <translation>Befunde der Diagnose</translation>
    </message>
    <message>
        <source>Show the GPUs, the driver, the system and what is installed.</source>
        <translation>GPUs, Treiber, System und Installiertes anzeigen.</translation>
    </message>
    <message>
        <source>Save this machine, to plan for it elsewhere.</source>
        <translation>Die Daten dieses Rechners speichern, um anderswo für ihn zu planen.</translation>
    </message>
    <message>
        <source>Show the versions that fit, and why.</source>
        <translation>Die passenden Versionen mit Begründung anzeigen.</translation>
    </message>
    <message>
        <source>The newest PyTorch that fits this machine.</source>
        <translation>Das neueste PyTorch, das zu diesem Rechner passt.</translation>
    </message>
    <message>
        <source>A given release, on a given GPU.</source>
        <translation>Eine bestimmte Version auf einer bestimmten GPU.</translation>
    </message>
    <message>
        <source>Show the downloads and commands that install would run.</source>
        <translation>Die Downloads und Befehle anzeigen, die install ausführen würde.</translation>
    </message>
    <message>
        <source>Read what would be done. Nothing changes.</source>
        <translation>Nachlesen, was geschehen würde. Es wird nichts geändert.</translation>
    </message>
    <message>
        <source>The same as a script that needs no wizard.</source>
        <translation>Dasselbe als Skript, das ohne den Assistenten läuft.</translation>
    </message>
    <message>
        <source>Show that plan, ask, run it and verify the result.</source>
        <translation>Diesen Plan anzeigen, nachfragen, ihn ausführen und das Ergebnis testen.</translation>
    </message>
    <message>
        <source>PyTorch in an environment of its own, and a driver if need be.</source>
        <translation>PyTorch in einer eigenen Umgebung, bei Bedarf mit Treiber.</translation>
    </message>
    <message>
        <source>Into a folder of your own, without root.</source>
        <translation>In einen eigenen Ordner, ohne root.</translation>
    </message>
    <message>
        <source>From a script, with no questions.</source>
        <translation>Aus einem Skript, ohne Rückfragen.</translation>
    </message>
    <message>
        <source>Install TensorFlow from source, and keep its wheel. This takes hours.</source>
        <translation>TensorFlow aus dem Quellcode installieren und das Wheel aufbewahren. Das dauert Stunden.</translation>
    </message>
    <message>
        <source>A pair that has no wheel.</source>
        <translation>Eine Kombination, für die es kein Wheel gibt.</translation>
    </message>
    <message>
        <source>Go to the newest version that fits, or to the one that is named. The old one stays.</source>
        <translation>Zur neuesten passenden oder zur angegebenen Version wechseln. Die alte bleibt erhalten.</translation>
    </message>
    <message>
        <source>The driver alone.</source>
        <translation>Nur den Treiber.</translation>
    </message>
    <message>
        <source>Make a toolkit that is installed the default.</source>
        <translation>Ein installiertes Toolkit zum Standard machen.</translation>
    </message>
    <message>
        <source>Go back to the old toolkit after an upgrade.</source>
        <translation>Nach einem Upgrade zum alten Toolkit zurückkehren.</translation>
    </message>
    <message>
        <source>Compile a kernel, and check and time cuDNN on each GPU, and check a framework.</source>
        <translation>Einen CUDA-Kernel kompilieren, cuDNN auf jeder GPU testen und messen sowie ein Framework testen.</translation>
    </message>
    <message>
        <source>Check what was installed last, or the default toolkit.</source>
        <translation>Das zuletzt Installierte oder das Standard-Toolkit testen.</translation>
    </message>
    <message>
        <source>Have JAX compute on the GPU.</source>
        <translation>JAX auf der GPU rechnen lassen.</translation>
    </message>
    <message>
        <source>Find why the GPU does not work, and show which libraries are loaded.</source>
        <translation>Herausfinden, warum die GPU nicht funktioniert, und anzeigen, welche Bibliotheken geladen werden.</translation>
    </message>
    <message>
        <source>A report without your names, to attach to a post.</source>
        <translation>Ein Bericht ohne Ihre Namen, als Anhang für einen Beitrag.</translation>
    </message>
    <message>
        <source>Look into that folder too.</source>
        <translation>Auch in diesem Ordner suchen.</translation>
    </message>
    <message>
        <source>Print the lines that make a shell use a toolkit or an environment.</source>
        <translation>Die Zeilen ausgeben, mit denen eine Shell ein Toolkit oder eine Umgebung verwendet.</translation>
    </message>
    <message>
        <source>That toolkit, however it was installed.</source>
        <translation>Dieses Toolkit, gleich wie es installiert wurde.</translation>
    </message>
    <message>
        <source>Everything but the driver.</source>
        <translation>Alles außer dem Treiber.</translation>
    </message>
    <message>
        <source>Take back the last change.</source>
        <translation>Die letzte Änderung rückgängig machen.</translation>
    </message>
    <message>
        <source>You see the commands first.</source>
        <translation>Sie sehen die Befehle vorher.</translation>
    </message>
    <message>
        <source>Go on after a restart, or after a run that was cut off.</source>
        <translation>Nach einem Neustart oder einem unterbrochenen Vorgang fortfahren.</translation>
    </message>
    <message>
        <source>After the restart for a new driver: check that it works.</source>
        <translation>Nach dem Neustart für einen neuen Treiber: prüfen, ob er funktioniert.</translation>
    </message>
    <message>
        <source>Download a set into a folder that --mirror installs from.</source>
        <translation>Eine Kombination in einen Ordner herunterladen, aus dem --mirror installiert.</translation>
    </message>
    <message>
        <source>For a saved machine that has no network.</source>
        <translation>Für einen gespeicherten Rechner ohne Netzwerk.</translation>
    </message>
    <message>
        <source>Print a set as a stack file, a Dockerfile or an Ansible playbook.</source>
        <translation>Eine Kombination als Stack-Datei, Dockerfile oder Ansible-Playbook ausgeben.</translation>
    </message>
    <message>
        <source>Pin the set, for install --stack.</source>
        <translation>Die Kombination fixieren, für install --stack.</translation>
    </message>
    <message>
        <source>The same set for many machines.</source>
        <translation>Dieselbe Kombination für viele Rechner.</translation>
    </message>
    <message>
        <source>Show the size of the downloads that are kept, --clear them or set their --limit.</source>
        <translation>Die Größe der aufbewahrten Downloads anzeigen, sie löschen (--clear) oder begrenzen (--limit).</translation>
    </message>
    <message>
        <source>Keep at most 5 GB.</source>
        <translation>Höchstens 5 GB aufbewahren.</translation>
    </message>
    <message>
        <source>The repair as a script for Windows.</source>
        <translation>Die Reparatur als Skript für Windows.</translation>
    </message>
    <message>
        <source>Print the manual page, for man.</source>
        <translation>Die Handbuchseite für man ausgeben.</translation>
    </message>
    <message>
        <source>Read it where it is not installed.</source>
        <translation>Sie lesen, wo sie nicht installiert ist.</translation>
    </message>
    <message>
        <source>Print the completion for bash.</source>
        <translation>Die Vervollständigung für bash ausgeben.</translation>
    </message>
    <message>
        <source>Have it in every new terminal.</source>
        <translation>Sie in jedem neuen Terminal bereitstellen.</translation>
    </message>
    <message>
        <source>There is no terminal to ask on: %1</source>
        <translation>Kein Terminal für die Rückfrage vorhanden: %1</translation>
    </message>
    <message>
        <source>Nothing was changed. To say yes beforehand, add %1.</source>
        <translation>Es wurde nichts geändert. Um vorab zuzustimmen, fügen Sie %1 hinzu.</translation>
    </message>
    <message>
        <source>y</source>
        <extracomment>The first letter of &quot;yes&quot;, which is also the answer.</extracomment>
        <translation>j</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Copy the folder and the wizard to the other machine, and there run, with its path:</source>
        <translation>Kopieren Sie den Ordner und den Assistenten auf den anderen Rechner und führen Sie dort aus (mit dem dortigen Pfad):</translation>
    </message>
    <message>
        <source>This is the set in %1. For another, give --cuda.</source>
        <translation>Dies ist die Kombination in %1. Für eine andere geben Sie --cuda an.</translation>
    </message>
    <message>
        <source>%1 holds %2, of at most %3.</source>
        <translation>%1 enthält %2 von höchstens %3.</translation>
    </message>
    <message>
        <source>Installs, checks and removes the NVIDIA driver, the CUDA Toolkit, cuDNN and frameworks. With no command it opens its window.</source>
        <translation>Installiert, prüft und entfernt den NVIDIA-Treiber, das CUDA Toolkit, cuDNN und Frameworks. Ohne Befehl öffnet sich das Fenster.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Usage: cuda-wizard %1 [options]</source>
        <translation>Aufruf: cuda-wizard %1 [Optionen]</translation>
    </message>
    <message>
        <source>Usage: cuda-wizard [command] [options]</source>
        <translation>Aufruf: cuda-wizard [Befehl] [Optionen]</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>For a command&apos;s own options and examples: cuda-wizard COMMAND --help</source>
        <translation>Optionen und Beispiele zu einem Befehl: cuda-wizard COMMAND --help</translation>
    </message>
    <message>
        <source>Give --root or --machine, not both.</source>
        <translation>Geben Sie --root oder --machine an, nicht beides.</translation>
    </message>
    <message>
        <source>--%1 was given an empty value.</source>
        <translation>Für --%1 wurde ein leerer Wert angegeben.</translation>
    </message>
    <message>
        <source>a number of gigabytes such as 10</source>
        <translation>eine Größe in Gigabyte wie 10</translation>
    </message>
    <message>
        <source>The CUDA version. A short one means its newest release.</source>
        <translation>Die CUDA-Version. Eine verkürzte Angabe steht für deren neuestes Release.</translation>
    </message>
    <message>
        <source>The cuDNN version, or none.</source>
        <translation>Die cuDNN-Version oder none.</translation>
    </message>
    <message>
        <source>A cuDNN archive, or a toolkit&apos;s or driver&apos;s runfile, that you already have. It can be given for each.</source>
        <translation>Ein cuDNN-Archiv oder das Runfile eines Toolkits oder Treibers, das Sie bereits haben. Für jedes davon einmal möglich.</translation>
    </message>
    <message>
        <source>Where the toolkit comes from: archives (the default), packages, runfile or conda.</source>
        <translation>Woher das Toolkit kommt: archives (Standard), packages, runfile oder conda.</translation>
    </message>
    <message>
        <source>An environment, or a Python, to fit the versions to. A framework that it lacks is added.</source>
        <translation>Eine Umgebung oder ein Python, wozu die Versionen passen sollen. Fehlt dort das Framework, wird es hinzugefügt.</translation>
    </message>
    <message>
        <source>Add a toolkit beside a framework that needs none, for building extensions.</source>
        <translation>Zum Bauen von Erweiterungen ein Toolkit hinzufügen, auch wenn das Framework keines braucht.</translation>
    </message>
    <message>
        <source>Build TensorFlow from source, even where a wheel fits.</source>
        <translation>TensorFlow aus dem Quellcode bauen, auch wenn ein Wheel passt.</translation>
    </message>
    <message>
        <source>Also the samples, up to CUDA 11.5, and the packages that they need.</source>
        <translation>Auch die Beispiele (bis CUDA 11.5) und die dafür nötigen Pakete.</translation>
    </message>
    <message>
        <source>With --route packages: do not swap the rolling cuda package for a pinned one.</source>
        <translation>Mit --route packages: das mitlaufende Paket cuda nicht gegen ein fixiertes tauschen.</translation>
    </message>
    <message>
        <source>As a last resort, edit the toolkit&apos;s headers for a compiler or glibc that is too new.</source>
        <translation>Als letztes Mittel die Header des Toolkits anpassen, wenn Compiler oder glibc zu neu sind.</translation>
    </message>
    <message>
        <source>Leave the driver as it is.</source>
        <translation>Den Treiber unverändert lassen.</translation>
    </message>
    <message>
        <source>Install, upgrade or uninstall the driver.</source>
        <translation>Den Treiber installieren, aktualisieren oder deinstallieren.</translation>
    </message>
    <message>
        <source>The driver&apos;s branch, such as 580.</source>
        <translation>Der Treiberzweig, etwa 580.</translation>
    </message>
    <message>
        <source>Where the driver comes from: distro, nvidia or runfile.</source>
        <translation>Woher der Treiber kommt: distro, nvidia oder runfile.</translation>
    </message>
    <message>
        <source>How much of the toolkit: minimal, standard (the default) or full.</source>
        <translation>Umfang des Toolkits: minimal, standard (Standard) oder full.</translation>
    </message>
    <message>
        <source>Leave the static libraries out, but for the one that nvcc always links.</source>
        <translation>Die statischen Bibliotheken weglassen, bis auf die eine, die nvcc immer linkt.</translation>
    </message>
    <message>
        <source>Take the set that this file from export pins.</source>
        <translation>Die Kombination verwenden, die diese Datei aus export fixiert.</translation>
    </message>
    <message>
        <source>The folder of the toolkits, as DIR/cuda-X.Y, and of the environments. The defaults are /usr/local and ~/.venvs.</source>
        <translation>Der Ordner für die Toolkits (als DIR/cuda-X.Y) und die Umgebungen. Standard sind /usr/local und ~/.venvs.</translation>
    </message>
    <message>
        <source>An address or a folder that stands in for NVIDIA&apos;s server.</source>
        <translation>Eine Adresse oder ein Ordner als Ersatz für den Server von NVIDIA.</translation>
    </message>
    <message>
        <source>With uninstall: everything of CUDA, or with --prefix all that is in there.</source>
        <translation>Mit uninstall: alles von CUDA, oder mit --prefix alles, was dort liegt.</translation>
    </message>
    <message>
        <source>Run the plan without asking.</source>
        <translation>Den Plan ohne Rückfrage ausführen.</translation>
    </message>
    <message>
        <source>Accept NVIDIA&apos;s licences without being asked.</source>
        <translation>Die Lizenzen von NVIDIA ohne Rückfrage akzeptieren.</translation>
    </message>
    <message>
        <source>Do not run verify after an install.</source>
        <translation>Nach der Installation verify nicht ausführen.</translation>
    </message>
    <message>
        <source>With plan: print a shell script that stands alone. With repair-wsl: print the repair for Windows.</source>
        <translation>Mit plan: ein eigenständiges Shell-Skript ausgeben. Mit repair-wsl: die Reparatur für Windows ausgeben.</translation>
    </message>
    <message>
        <source>With doctor: plan the repairs that are safe, ask, and make them.</source>
        <translation>Mit doctor: die gefahrlosen Reparaturen planen, nachfragen und sie ausführen.</translation>
    </message>
    <message>
        <source>With doctor or verify: print a report to attach to a post, as markdown or json. With export: stack (the default), dockerfile or ansible.</source>
        <translation>Mit doctor oder verify: einen Bericht als Anhang für einen Beitrag ausgeben, als markdown oder json. Mit export: stack (Standard), dockerfile oder ansible.</translation>
    </message>
    <message>
        <source>With cache: delete the downloads.</source>
        <translation>Mit cache: die Downloads löschen.</translation>
    </message>
    <message>
        <source>With cache: keep at most so many gigabytes from now on.</source>
        <translation>Mit cache: künftig höchstens so viele Gigabyte aufbewahren.</translation>
    </message>
    <message>
        <source>Look at this folder as if it were /. Changes nothing.</source>
        <translation>Diesen Ordner untersuchen, als wäre er /. Ändert nichts.</translation>
    </message>
    <message>
        <source>Look at a saved detect --json, or at a report. Changes nothing.</source>
        <translation>Eine gespeicherte Ausgabe von detect --json oder einen Bericht untersuchen. Ändert nichts.</translation>
    </message>
    <message>
        <source>Print one JSON object, on failure too.</source>
        <translation>Ein einzelnes JSON-Objekt ausgeben, auch bei Fehlern.</translation>
    </message>
    <message>
        <source>Show the help, or that of a command.</source>
        <translation>Die Hilfe anzeigen, allgemein oder zu einem Befehl.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Die Version anzeigen.</translation>
    </message>
    <message>
        <source>size unknown</source>
        <translation>Größe unbekannt</translation>
    </message>
    <message>
        <source>Downloads (%1, and %2 from the cache)</source>
        <translation>Downloads (%1, dazu %2 aus dem Cache)</translation>
    </message>
    <message>
        <source>Downloads (%1)</source>
        <translation>Downloads (%1)</translation>
    </message>
    <message>
        <source>in the cache</source>
        <translation>im Cache</translation>
    </message>
    <message>
        <source>undo: %1</source>
        <translation>rückgängig: %1</translation>
    </message>
    <message>
        <source>if it fails: %1</source>
        <translation>bei Fehlschlag: %1</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Dies lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>%1, ResNet-50 layers, batches of %2: TFLOP/s, and the share of its peak</source>
        <translation>%1, ResNet-50-Schichten, Batchgröße %2: TFLOP/s und Anteil an der Spitzenleistung</translation>
    </message>
    <message>
        <source>In brackets, from before: %1</source>
        <translation>In Klammern die frühere Messung: %1</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>Empfohlen</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Begründung</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>Abhilfe: %1</translation>
    </message>
    <message>
        <source>CUDA versions</source>
        <translation>CUDA-Versionen</translation>
    </message>
    <message>
        <source>Which library wins</source>
        <translation>Welche Bibliothek Vorrang hat</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>No such framework or environment was found.</source>
        <translation>Ein solches Framework oder eine solche Umgebung wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>Dieser Rechner</translation>
    </message>
    <message>
        <source>There is no display, so no window opens. To go on here:</source>
        <translation>Ohne grafische Anzeige öffnet sich kein Fenster. So geht es hier weiter:</translation>
    </message>
    <message>
        <source>No NVIDIA driver, CUDA Toolkit, cuDNN or framework was found.</source>
        <translation>Weder NVIDIA-Treiber noch CUDA Toolkit, cuDNN oder ein Framework wurden gefunden.</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation>Den Befehl „%1“ gibt es nicht.</translation>
    </message>
    <message>
        <source>See: cuda-wizard --help</source>
        <translation>Siehe: cuda-wizard --help</translation>
    </message>
    <message>
        <source>--%1 takes %2, not &quot;%3&quot;.</source>
        <translation>--%1 erwartet %2, nicht „%3“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not expected after %2.</source>
        <translation>„%1“ wurde nach %2 nicht erwartet.</translation>
    </message>
    <message>
        <source>bundle takes the folder to download into.</source>
        <translation>bundle erwartet den Zielordner für den Download.</translation>
    </message>
    <message>
        <source>Only cache takes --clear and --limit.</source>
        <translation>--clear und --limit gibt es nur bei cache.</translation>
    </message>
    <message>
        <source>use takes the version of a toolkit that is installed, such as 12.4.</source>
        <translation>use erwartet die Version eines installierten Toolkits, etwa 12.4.</translation>
    </message>
    <message>
        <source>Only uninstall takes --all.</source>
        <translation>--all gibt es nur bei uninstall.</translation>
    </message>
    <message>
        <source>%1 does not take --%2.</source>
        <translation>--%2 gibt es bei %1 nicht.</translation>
    </message>
    <message>
        <source>Only doctor takes --fix, and not together with --format.</source>
        <translation>--fix gibt es nur bei doctor, und nicht zusammen mit --format.</translation>
    </message>
    <message>
        <source>Only doctor, verify and export take --format.</source>
        <translation>--format gibt es nur bei doctor, verify und export.</translation>
    </message>
    <message>
        <source>Only plan and repair-wsl take --script.</source>
        <translation>--script gibt es nur bei plan und repair-wsl.</translation>
    </message>
    <message>
        <source>--file takes one driver, one toolkit and one cuDNN at most. Patches are found beside their toolkit.</source>
        <translation>--file nimmt höchstens einen Treiber, ein Toolkit und ein cuDNN an. Patches werden neben ihrem Toolkit gefunden.</translation>
    </message>
    <message>
        <source>The stack file fixes the set, so --stack does not go with --%1.</source>
        <translation>Die Stack-Datei legt die Kombination fest, daher ist --stack nicht mit --%1 möglich.</translation>
    </message>
    <message>
        <source>--no-driver contradicts another option.</source>
        <translation>--no-driver widerspricht einer anderen Option.</translation>
    </message>
    <message>
        <source>--file and --cudnn none contradict each other.</source>
        <translation>--file und --cudnn none widersprechen sich.</translation>
    </message>
    <message>
        <source>A toolkit&apos;s runfile and that --route contradict each other.</source>
        <translation>Das Runfile eines Toolkits und dieser Wert für --route widersprechen sich.</translation>
    </message>
    <message>
        <source>Packages install into %1, so --route packages goes with no other --prefix.</source>
        <translation>Pakete werden in %1 installiert, daher ist --route packages mit keinem anderen --prefix möglich.</translation>
    </message>
    <message>
        <source>an http, https or file address</source>
        <translation>eine http-, https- oder file-Adresse</translation>
    </message>
    <message>
        <source>The path of --python has a line break or another control character in it.</source>
        <translation>Der Pfad bei --python enthält einen Zeilenumbruch oder ein anderes Steuerzeichen.</translation>
    </message>
    <message>
        <source>Only TensorFlow can be built from source, and not by the conda route.</source>
        <translation>Nur TensorFlow lässt sich aus dem Quellcode bauen, und nicht auf dem Weg über conda.</translation>
    </message>
    <message>
        <source>--python goes with neither --route conda, which makes a new environment, nor --machine.</source>
        <translation>--python ist weder mit --route conda (das eine neue Umgebung anlegt) noch mit --machine möglich.</translation>
    </message>
    <message>
        <source>The conda route takes no file of a toolkit or of cuDNN.</source>
        <translation>Der Weg über conda nimmt keine Toolkit- oder cuDNN-Datei an.</translation>
    </message>
    <message>
        <source>a version such as 12.9</source>
        <translation>eine Version wie 12.9</translation>
    </message>
    <message>
        <source>a version such as 9.10, or none</source>
        <translation>eine Version wie 9.10 oder none</translation>
    </message>
    <message>
        <source>a number such as 580</source>
        <translation>eine Zahl wie 580</translation>
    </message>
    <message>
        <source>nvcc is pointed at %1, and the default stays.</source>
        <translation>nvcc wird auf %1 eingestellt, der Standard bleibt.</translation>
    </message>
    <message>
        <source>Pass &quot;-ccbin %1&quot; to nvcc.</source>
        <translation>Übergeben Sie „-ccbin %1“ an nvcc.</translation>
    </message>
    <message>
        <source>CUDA %1 needs gcc %2 or older, and the default here is %3.</source>
        <translation>CUDA %1 braucht gcc %2 oder älter, Standard ist hier aber %3.</translation>
    </message>
    <message>
        <source>CUDA %1 needs glibc %2, and this system has %3. Use a container with a newer system.</source>
        <translation>CUDA %1 braucht glibc %2, dieses System hat aber %3. Verwenden Sie einen Container mit einem neueren System.</translation>
    </message>
    <message>
        <source>The headers of CUDA %1 clash with those of glibc %2, so crt/math_functions.h is patched.</source>
        <translation>Die Header von CUDA %1 kollidieren mit denen von glibc %2, daher wird crt/math_functions.h gepatcht.</translation>
    </message>
    <message>
        <source>The headers of CUDA %1 clash with those of glibc %2, so nvcc may fail here; prebuilt programs still run. Compile in a container, or against a sysroot, with glibc %3 or older.</source>
        <translation>Die Header von CUDA %1 kollidieren mit denen von glibc %2, daher kann nvcc hier scheitern; fertig gebaute Programme laufen trotzdem. Kompilieren Sie in einem Container oder gegen ein Sysroot mit glibc %3 oder älter.</translation>
    </message>
    <message>
        <source>Or let the wizard patch the header (--patch-headers).</source>
        <translation>Oder lassen Sie den Assistenten den Header patchen (--patch-headers).</translation>
    </message>
    <message>
        <source>from source</source>
        <translation>aus dem Quellcode</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Keine Änderung</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>%1 behalten</translation>
    </message>
    <message>
        <source>Install %1, %2</source>
        <translation>%1 installieren, %2</translation>
    </message>
    <message>
        <source>Replace with %1, %2</source>
        <translation>Durch %1 ersetzen, %2</translation>
    </message>
    <message>
        <source>Keep %1 in %2</source>
        <translation>%1 in %2 behalten</translation>
    </message>
    <message>
        <source>Install %1 into %2</source>
        <translation>%1 in %2 installieren</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Treiber</translation>
    </message>
    <message>
        <source>Install %1 as packages</source>
        <translation>%1 als Pakete installieren</translation>
    </message>
    <message>
        <source>Framework</source>
        <translation>Framework</translation>
    </message>
    <message>
        <source>Keep %1 on Python %2</source>
        <translation>%1 mit Python %2 behalten</translation>
    </message>
    <message>
        <source>%1 on Python %2</source>
        <translation>%1 mit Python %2</translation>
    </message>
    <message>
        <source>The %1 needs driver %2, which is too old for any CUDA from 8.0 on.</source>
        <translation>Die %1 braucht Treiber %2, der für jedes CUDA ab 8.0 zu alt ist.</translation>
    </message>
    <message>
        <source>No driver runs both GPUs: the last for the %1 is %2, and the first for the %3 is %4.</source>
        <translation>Kein Treiber unterstützt beide GPUs: Der letzte für die %1 ist %2, der erste für die %3 ist %4.</translation>
    </message>
    <message>
        <source>No driver runs both GPUs: the %1 needs the proprietary kernel module, and the %2 needs the open one.</source>
        <translation>Kein Treiber unterstützt beide GPUs: Die %1 braucht das proprietäre Kernelmodul, die %2 das offene.</translation>
    </message>
    <message>
        <source>Driver %1 does not support the %2.</source>
        <translation>Treiber %1 unterstützt die %2 nicht.</translation>
    </message>
    <message>
        <source>The %1 needs the %2, which the installed driver does not have.</source>
        <translation>Die %1 braucht ein %2, das der installierte Treiber nicht hat.</translation>
    </message>
    <message>
        <source>%1 stays: it is already in %2, and the rest is chosen to fit it.</source>
        <translation>%1 bleibt: Es ist bereits in %2, und der Rest wird passend dazu gewählt.</translation>
    </message>
    <message>
        <source>%1 is built from source, as you asked.</source>
        <translation>%1 wird wie gewünscht aus dem Quellcode gebaut.</translation>
    </message>
    <message>
        <source>%1 has to be built from source: its wheel, made for CUDA %2, does not fit.</source>
        <translation>%1 muss aus dem Quellcode gebaut werden: Sein Wheel für CUDA %2 passt nicht.</translation>
    </message>
    <message>
        <source>%1 is the newest fitting build for CUDA on conda-forge.</source>
        <translation>%1 ist der neueste passende Build für CUDA auf conda-forge.</translation>
    </message>
    <message>
        <source>%1 (%2) is the newest build that fits.</source>
        <translation>%1 (%2) ist der neueste passende Build.</translation>
    </message>
    <message>
        <source>%1 (%2) is the newest build that fits the GPU and its present driver.</source>
        <translation>%1 (%2) ist der neueste Build, der zur GPU und ihrem jetzigen Treiber passt.</translation>
    </message>
    <message>
        <source>It is added to %1, and nothing that is in there changes.</source>
        <translation>Es wird zu %1 hinzugefügt; was dort schon ist, bleibt unverändert.</translation>
    </message>
    <message>
        <source>It gets an environment of its own, on %1.</source>
        <translation>Es erhält eine eigene Umgebung mit %1.</translation>
    </message>
    <message>
        <source>The wheel of %1 has no code for the %2.</source>
        <translation>Das Wheel von %1 hat keinen Code für die %2.</translation>
    </message>
    <message>
        <source>%1 has no machine code for the %2. The driver has to compile it at the first start, which takes minutes and may fail.</source>
        <translation>%1 hat keinen Maschinencode für die %2. Der Treiber muss ihn beim ersten Start kompilieren, was Minuten dauert und fehlschlagen kann.</translation>
    </message>
    <message>
        <source>%1 is known to fail on the %2. Take a newer release, or NVIDIA&apos;s container.</source>
        <translation>%1 scheitert bekanntermaßen auf der %2. Nehmen Sie eine neuere Version oder den Container von NVIDIA.</translation>
    </message>
    <message>
        <source>The %1 %2 in %3 is not used, and stays as it is.</source>
        <translation>%1 %2 in %3 wird nicht verwendet und bleibt unverändert.</translation>
    </message>
    <message>
        <source>%1 needs Python %2 to %3, and none of those is installed. The wizard gets %4 through %5, and leaves the system&apos;s as it is.</source>
        <translation>%1 braucht Python %2 bis %3, und keines davon ist installiert. Der Assistent beschafft %4 über %5 und lässt das Python des Systems unverändert.</translation>
    </message>
    <message>
        <source>Building %1 from source takes hours, and about %2 of disk space. A build that is interrupted goes on where it was.</source>
        <translation>%1 aus dem Quellcode zu bauen dauert Stunden und braucht etwa %2 Speicherplatz. Ein unterbrochener Build wird an derselben Stelle fortgesetzt.</translation>
    </message>
    <message>
        <source>It gets an environment of its own, and %1 stays as it is. The wheel is kept, so you can install it there too.</source>
        <translation>Es erhält eine eigene Umgebung, %1 bleibt unverändert. Das Wheel wird aufbewahrt, sodass Sie es auch dort installieren können.</translation>
    </message>
    <message>
        <source>The makers of %1 build it with clang, and none that fits is installed. With gcc the build may fail.</source>
        <translation>Die Entwickler von %1 bauen es mit clang, aber kein passendes ist installiert. Mit gcc kann der Build fehlschlagen.</translation>
    </message>
    <message>
        <source>Before CUDA 12, conda-forge has the libraries and no nvcc. To compile, take the toolkit by another route.</source>
        <translation>Vor CUDA 12 hat conda-forge die Bibliotheken, aber kein nvcc. Zum Kompilieren beziehen Sie das Toolkit auf einem anderen Weg.</translation>
    </message>
    <message>
        <source>%1 brings its own cuDNN, which cannot be left out.</source>
        <translation>%1 bringt sein eigenes cuDNN mit, das sich nicht weglassen lässt.</translation>
    </message>
    <message>
        <source>The %1 in %2 is a build for the CPU, which no driver or toolkit can make use the GPU.</source>
        <translation>%1 in %2 ist ein Build für die CPU, den kein Treiber und kein Toolkit dazu bringt, die GPU zu nutzen.</translation>
    </message>
    <message>
        <source>The %1 in %2 does not go with the versions that you asked for.</source>
        <translation>%1 in %2 passt nicht zu den gewünschten Versionen.</translation>
    </message>
    <message>
        <source>conda-forge has no build of %1 for CUDA %2.</source>
        <translation>conda-forge hat keinen Build von %1 für CUDA %2.</translation>
    </message>
    <message>
        <source>conda-forge has no build of %1 for CUDA.</source>
        <translation>conda-forge hat keinen Build von %1 für CUDA.</translation>
    </message>
    <message>
        <source>There is no build of %1 for CUDA %2.</source>
        <translation>Es gibt keinen Build von %1 für CUDA %2.</translation>
    </message>
    <message>
        <source>The wizard knows no %1.</source>
        <translation>Der Assistent kennt kein %1.</translation>
    </message>
    <message>
        <source>No CUDA that the wizard knows can compile for the %1.</source>
        <translation>Kein CUDA, das der Assistent kennt, kann für die %1 kompilieren.</translation>
    </message>
    <message>
        <source>CUDA %1 cannot compile for the %2. The newest that can is %3.</source>
        <translation>CUDA %1 kann nicht für die %2 kompilieren. Das neueste, das es kann, ist %3.</translation>
    </message>
    <message>
        <source>CUDA %1 cannot compile for the %2. The oldest that can is %3.</source>
        <translation>CUDA %1 kann nicht für die %2 kompilieren. Das älteste, das es kann, ist %3.</translation>
    </message>
    <message>
        <source>No driver of branch %1 that suits the GPU can be had here.</source>
        <translation>Hier ist kein Treiber des Zweigs %1 erhältlich, der zur GPU passt.</translation>
    </message>
    <message>
        <source>No driver that suits the GPU and CUDA %1 can be had by that route. It takes %2 or later.</source>
        <translation>Auf diesem Weg ist kein Treiber erhältlich, der zur GPU und zu CUDA %1 passt. Nötig ist %2 oder neuer.</translation>
    </message>
    <message>
        <source>CUDA %1 needs driver %2 or later, and the last driver for this hardware is %3.</source>
        <translation>CUDA %1 braucht Treiber %2 oder neuer, der letzte Treiber für diese Hardware ist aber %3.</translation>
    </message>
    <message>
        <source>%1 cannot be built for the %2.</source>
        <translation>%1 lässt sich nicht für die %2 bauen.</translation>
    </message>
    <message>
        <source>The wheel of %1 does not fit, and it cannot be built for the %2.</source>
        <translation>Das Wheel von %1 passt nicht, und für die %2 lässt es sich nicht bauen.</translation>
    </message>
    <message>
        <source>%1 (%2) has no code for the %3.</source>
        <translation>%1 (%2) hat keinen Code für die %3.</translation>
    </message>
    <message>
        <source>The cuDNN %1 in %2 was not built for CUDA %3.</source>
        <translation>cuDNN %1 in %2 wurde nicht für CUDA %3 gebaut.</translation>
    </message>
    <message>
        <source>conda-forge has no %1 for CUDA %2.</source>
        <translation>conda-forge hat kein %1 für CUDA %2.</translation>
    </message>
    <message>
        <source>%1 brings its own cuDNN, which is not %2.</source>
        <translation>%1 bringt sein eigenes cuDNN mit, und das ist nicht %2.</translation>
    </message>
    <message>
        <source>%1 needs cuDNN %2, or a later %3.x.</source>
        <translation>%1 braucht cuDNN %2 oder ein neueres %3.x.</translation>
    </message>
    <message>
        <source>In that environment, run: pip install &quot;%1==%2.*&quot;</source>
        <translation>Führen Sie in dieser Umgebung aus: pip install &quot;%1==%2.*&quot;</translation>
    </message>
    <message>
        <source>%1 for CUDA %2 can only be had after logging in at NVIDIA. Download it there, and give the wizard the file.</source>
        <translation>%1 für CUDA %2 ist nur nach Anmeldung bei NVIDIA erhältlich. Laden Sie es dort herunter und übergeben Sie dem Assistenten die Datei.</translation>
    </message>
    <message>
        <source>The server has no %1 that fits CUDA %2.</source>
        <translation>Der Server hat kein %1, das zu CUDA %2 passt.</translation>
    </message>
    <message>
        <source>The server has no CUDA %1, which %2 needs.</source>
        <translation>Der Server hat kein CUDA %1, das von %2 benötigt wird.</translation>
    </message>
    <message>
        <source>The server has no %1 that fits.</source>
        <translation>Der Server hat kein passendes %1.</translation>
    </message>
    <message>
        <source>The driver is left alone, as you asked.</source>
        <translation>Der Treiber bleibt wie gewünscht unverändert.</translation>
    </message>
    <message>
        <source>Driver %1 stays: it runs CUDA %2.</source>
        <translation>Treiber %1 bleibt: Er unterstützt CUDA %2.</translation>
    </message>
    <message>
        <source>Driver %1 with the %2 comes from your file.</source>
        <translation>Treiber %1 (%2) kommt aus Ihrer Datei.</translation>
    </message>
    <message>
        <source>Driver %1 with the %2 comes from the distribution, which keeps it in step with the kernel.</source>
        <translation>Treiber %1 (%2) kommt von der Distribution, die ihn passend zum Kernel hält.</translation>
    </message>
    <message>
        <source>Driver %1 with the %2 comes from NVIDIA&apos;s repository.</source>
        <translation>Treiber %1 (%2) kommt aus dem Repository von NVIDIA.</translation>
    </message>
    <message>
        <source>Driver %1 with the %2 comes from NVIDIA&apos;s own installer, which runs in text mode.</source>
        <translation>Treiber %1 (%2) kommt von NVIDIAs eigenem Installer, der im Textmodus läuft.</translation>
    </message>
    <message>
        <source>The distribution has no driver that fits.</source>
        <translation>Die Distribution hat keinen passenden Treiber.</translation>
    </message>
    <message>
        <source>It is the last branch that supports the %1.</source>
        <translation>Es ist der letzte Zweig, der die %1 unterstützt.</translation>
    </message>
    <message>
        <source>CUDA %1 is the newest release on offer.</source>
        <translation>CUDA %1 ist die neueste verfügbare Version.</translation>
    </message>
    <message>
        <source>CUDA %1 is the newest that can compile for the %2.</source>
        <translation>CUDA %1 ist das neueste, das für die %2 kompilieren kann.</translation>
    </message>
    <message>
        <source>CUDA %1 is the newest that the driver fully supports: %2 needs driver %3.</source>
        <translation>CUDA %1 ist das neueste, das der Treiber voll unterstützt: %2 braucht Treiber %3.</translation>
    </message>
    <message>
        <source>CUDA %1 comes from conda-forge, into an environment of yours. It needs no toolkit outside that.</source>
        <translation>CUDA %1 kommt von conda-forge in eine Ihrer Umgebungen. Außerhalb davon ist kein Toolkit nötig.</translation>
    </message>
    <message>
        <source>No CUDA Toolkit is needed: the wheels of %1 bring CUDA %2 and cuDNN.</source>
        <translation>Kein CUDA Toolkit nötig: Die Wheels von %1 bringen CUDA %2 und cuDNN mit.</translation>
    </message>
    <message>
        <source>CUDA %1 is added for building extensions, in the series of the wheels. %2 itself does not need it.</source>
        <translation>CUDA %1 wird zum Bauen von Erweiterungen hinzugefügt, aus derselben Reihe wie die Wheels. %2 selbst braucht es nicht.</translation>
    </message>
    <message>
        <source>CUDA %1 stays: it is already in %2, and it fits.</source>
        <translation>CUDA %1 bleibt: Es ist bereits in %2 und passt.</translation>
    </message>
    <message>
        <source>CUDA %1 comes from your file.</source>
        <translation>CUDA %1 kommt aus Ihrer Datei.</translation>
    </message>
    <message>
        <source>CUDA %1 is of the one series that the wheel of %2 loads.</source>
        <translation>CUDA %1 gehört zur einzigen Reihe, die das Wheel von %2 lädt.</translation>
    </message>
    <message>
        <source>CUDA %1 is the release for the version that you asked for.</source>
        <translation>CUDA %1 ist das Release zur gewünschten Version.</translation>
    </message>
    <message>
        <source>CUDA %1 is the fitting release that is closest to the one that %2 was made for.</source>
        <translation>CUDA %1 ist die passende Version, die derjenigen am nächsten liegt, für die %2 entwickelt wurde.</translation>
    </message>
    <message>
        <source>CUDA %1 is the newest fitting release on that route.</source>
        <translation>CUDA %1 ist die neueste passende Version auf diesem Weg.</translation>
    </message>
    <message>
        <source>It comes as the distribution&apos;s own package, %1.</source>
        <translation>Es kommt als distributionseigenes Paket %1.</translation>
    </message>
    <message>
        <source>It comes as NVIDIA&apos;s package %1, which stays in its series and brings no driver.</source>
        <translation>Es kommt als NVIDIA-Paket %1, das in seiner Reihe bleibt und keinen Treiber mitbringt.</translation>
    </message>
    <message>
        <source>No repository for this release of the distribution has it as a package that can be added here.</source>
        <translation>Kein Repository für diese Version der Distribution bietet es als Paket an, das sich hier hinzufügen lässt.</translation>
    </message>
    <message>
        <source>Its runfile is not on offer.</source>
        <translation>Sein Runfile wird nicht angeboten.</translation>
    </message>
    <message>
        <source>It comes from NVIDIA&apos;s runfile, without the driver that is in there.</source>
        <translation>Es kommt aus dem Runfile von NVIDIA, ohne den darin enthaltenen Treiber.</translation>
    </message>
    <message>
        <source>It comes from NVIDIA&apos;s archives.</source>
        <translation>Es kommt aus den Archiven von NVIDIA.</translation>
    </message>
    <message>
        <source>No cuDNN is added. To have one, name its version.</source>
        <translation>cuDNN wird nicht hinzugefügt. Wenn Sie es möchten, geben Sie seine Version an.</translation>
    </message>
    <message>
        <source>cuDNN is left out, as you asked.</source>
        <translation>cuDNN wird wie gewünscht weggelassen.</translation>
    </message>
    <message>
        <source>conda-forge has no %1.</source>
        <translation>conda-forge hat kein %1.</translation>
    </message>
    <message>
        <source>The wizard knows no CUDA %1.</source>
        <translation>Der Assistent kennt kein CUDA %1.</translation>
    </message>
    <message>
        <source>%1 needs CUDA %2.</source>
        <translation>%1 braucht CUDA %2.</translation>
    </message>
    <message>
        <source>A build from source cannot change that. The options are another release, NVIDIA&apos;s TensorFlow container, or the CPU.</source>
        <translation>Ein Build aus dem Quellcode ändert daran nichts. Möglich sind eine andere Version, der TensorFlow-Container von NVIDIA oder die CPU.</translation>
    </message>
    <message>
        <source>The nearest set that fits is %1.</source>
        <translation>Die nächstliegende passende Kombination ist %1.</translation>
    </message>
    <message>
        <source>For the %1 alone (--gpu %2), %3 fits.</source>
        <translation>Für die %1 allein (--gpu %2) passt %3.</translation>
    </message>
    <message>
        <source>No NVIDIA GPU was found.</source>
        <translation>Keine NVIDIA-GPU gefunden.</translation>
    </message>
    <message>
        <source>You can still install a toolkit, to build programs for other machines.</source>
        <translation>Sie können trotzdem ein Toolkit installieren, um Programme für andere Rechner zu bauen.</translation>
    </message>
    <message>
        <source>The installed NVIDIA driver has to be replaced.</source>
        <translation>Der installierte NVIDIA-Treiber muss ersetzt werden.</translation>
    </message>
    <message>
        <source>No NVIDIA driver is installed.</source>
        <translation>Es ist kein NVIDIA-Treiber installiert.</translation>
    </message>
    <message>
        <source>The next page says which one the wizard will install.</source>
        <translation>Welchen der Assistent installiert, steht auf der nächsten Seite.</translation>
    </message>
    <message>
        <source>The GPU %1 is not in the catalog, so it is treated as one of the newest. Verify will show whether the set works on it.</source>
        <translation>Die GPU %1 steht nicht im Katalog und wird daher wie eine der neuesten behandelt. Der Test zeigt, ob die Kombination auf ihr funktioniert.</translation>
    </message>
    <message>
        <source>CUDA %1 is older than the %2. Compile for %3, which runs on it without its newest features.</source>
        <translation>CUDA %1 ist älter als die %2. Kompilieren Sie für %3; das läuft auf ihr, aber ohne ihre neuesten Funktionen.</translation>
    </message>
    <message>
        <source>The %1 was left out of the choice, and may not work with this set.</source>
        <translation>Die %1 wurde bei der Auswahl nicht berücksichtigt und funktioniert mit dieser Kombination möglicherweise nicht.</translation>
    </message>
    <message>
        <source>The driver runs CUDA %1 with limits: compile machine code for your GPU, as PTX will not load. Driver %2 has no such limit.</source>
        <translation>Der Treiber unterstützt CUDA %1 nur eingeschränkt: Kompilieren Sie Maschinencode für Ihre GPU, da sich PTX nicht laden lässt. Treiber %2 hat diese Einschränkung nicht.</translation>
    </message>
    <message>
        <source>Programs built with CUDA %1 will not run here until the driver is %2 or later.</source>
        <translation>Mit CUDA %1 gebaute Programme laufen hier erst mit Treiber %2 oder neuer.</translation>
    </message>
    <message>
        <source>Driver %1 is known to build on kernels up to %2, and this one is %3. Prefer your distribution&apos;s package, which may be patched for it.</source>
        <translation>Treiber %1 lässt sich nachweislich auf Kerneln bis %2 bauen, dieser ist aber %3. Nehmen Sie besser das Paket Ihrer Distribution, das dafür gepatcht sein kann.</translation>
    </message>
    <message>
        <source>Programs built with CUDA %1 in %2 will not run on driver %3.</source>
        <translation>Programme, die mit CUDA %1 in %2 gebaut wurden, laufen nicht mit Treiber %3.</translation>
    </message>
    <message>
        <source>%1 is untested: it is a preview, has a known defect, or is newer than the catalog&apos;s facts.</source>
        <translation>%1 ist ungetestet: Es ist eine Vorabversion, hat einen bekannten Fehler oder ist neuer als die Angaben im Katalog.</translation>
    </message>
    <message>
        <source>This release has patches, and not all of them lie beside your file: %1</source>
        <translation>Zu dieser Version gibt es Patches, und nicht alle liegen neben Ihrer Datei: %1</translation>
    </message>
    <message>
        <source>This is a Jetson. It needs the CUDA and the wheels of its JetPack; these are for other machines.</source>
        <translation>Dies ist ein Jetson. Er braucht das CUDA und die Wheels seines JetPack; diese hier sind für andere Rechner.</translation>
    </message>
    <message>
        <source>The catalog&apos;s facts are those of x86_64. On %1 some releases are missing.</source>
        <translation>Die Angaben im Katalog gelten für x86_64. Auf %1 fehlen einige Versionen.</translation>
    </message>
    <message>
        <source>WSL2 shows no NVIDIA GPU. If the computer has one, install NVIDIA&apos;s driver in Windows.</source>
        <translation>WSL2 zeigt keine NVIDIA-GPU. Falls der Rechner eine hat, installieren Sie den NVIDIA-Treiber in Windows.</translation>
    </message>
    <message>
        <source>development, or one of %1 with an optional =VERSION</source>
        <translation>development oder einen der Werte %1, optional mit =VERSION</translation>
    </message>
    <message>
        <source>%1 cannot be read.</source>
        <translation>%1 kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation>%1 kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1.</source>
        <translation>Die Datei überschreitet die Höchstgröße von %1.</translation>
    </message>
    <message>
        <source>It is not valid JSON: %1 in line %2.</source>
        <translation>Der Inhalt ist kein gültiges JSON: %1 in Zeile %2.</translation>
    </message>
    <message>
        <source>It does not hold a JSON object.</source>
        <translation>Der Inhalt ist kein JSON-Objekt.</translation>
    </message>
    <message>
        <source>%1 was not written by CUDA Wizard.</source>
        <translation>%1 wurde nicht von CUDA Wizard geschrieben.</translation>
    </message>
    <message>
        <source>It has no format number.</source>
        <translation>Die Formatnummer fehlt.</translation>
    </message>
    <message>
        <source>%1 was written by a newer CUDA Wizard.</source>
        <translation>%1 wurde von einem neueren CUDA Wizard geschrieben.</translation>
    </message>
    <message>
        <source>Use that version, or a later one.</source>
        <translation>Verwenden Sie jene Version oder eine neuere.</translation>
    </message>
    <message>
        <source>A change is under way.</source>
        <translation>Eine Änderung läuft gerade.</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Meinten Sie %1?</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>Another run of the wizard is under way.</source>
        <translation>Ein anderer Vorgang des Assistenten läuft gerade.</translation>
    </message>
    <message>
        <source>Wait for it to end, then try again.</source>
        <translation>Warten Sie, bis er beendet ist, und versuchen Sie es dann erneut.</translation>
    </message>
    <message>
        <source>The manifest %1 is damaged.</source>
        <translation>Das Manifest %1 ist beschädigt.</translation>
    </message>
    <message>
        <source>It has no valid %1 for %2.</source>
        <translation>Es enthält für %2 keine gültige Angabe zu %1.</translation>
    </message>
    <message>
        <source>This release has no %1 for %2.</source>
        <translation>In dieser Version fehlt %1 für %2.</translation>
    </message>
    <message>
        <source>Its manifest is %1.</source>
        <translation>Ihr Manifest ist %1.</translation>
    </message>
    <message>
        <source>Choose another release, or another mirror.</source>
        <translation>Wählen Sie eine andere Version oder einen anderen Spiegel.</translation>
    </message>
    <message>
        <source>Driver %1</source>
        <translation>Treiber %1</translation>
    </message>
    <message>
        <source>The mirror %1 is neither a folder nor an http or https address.</source>
        <translation>Der Spiegel %1 ist weder ein Ordner noch eine http- oder https-Adresse.</translation>
    </message>
    <message>
        <source>Terminals that are open keep the old setting. Open a new one, or log in again.</source>
        <translation>Offene Terminals behalten die alte Einstellung. Öffnen Sie ein neues oder melden Sie sich neu an.</translation>
    </message>
    <message>
        <source>%1 could not ask conda-forge for its releases.</source>
        <translation>%1 konnte die Versionen von conda-forge nicht abfragen.</translation>
    </message>
    <message>
        <source>No repository here has DKMS or the kernel&apos;s headers, which NVIDIA&apos;s installer needs.</source>
        <translation>Kein Repository hier bietet DKMS oder die Kernel-Header an, die der NVIDIA-Installer braucht.</translation>
    </message>
    <message>
        <source>%1 could not be downloaded.</source>
        <translation>%1 konnte nicht heruntergeladen werden.</translation>
    </message>
    <message>
        <source>The server sent more than the %1 that were expected.</source>
        <translation>Der Server hat mehr gesendet als erwartet (%1).</translation>
    </message>
    <message>
        <source>%1 cannot be deleted.</source>
        <translation>%1 kann nicht gelöscht werden.</translation>
    </message>
    <message>
        <source>%1 cannot be used as cuDNN.</source>
        <translation>%1 ist nicht als cuDNN verwendbar.</translation>
    </message>
    <message>
        <source>On NVIDIA&apos;s download page, choose the Linux tar archive: cudnn-….tar.xz or cudnn-….tgz.</source>
        <translation>Wählen Sie auf der Downloadseite von NVIDIA das tar-Archiv für Linux: cudnn-….tar.xz oder cudnn-….tgz.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>It lacks cuDNN&apos;s headers or its Linux libraries.</source>
        <translation>Die Header oder die Linux-Bibliotheken von cuDNN fehlen darin.</translation>
    </message>
    <message>
        <source>%1 has the wrong checksum, so nothing was installed.</source>
        <translation>%1 hat die falsche Prüfsumme, daher wurde nichts installiert.</translation>
    </message>
    <message>
        <source>Its SHA-256 should be %1, but is %2.</source>
        <translation>Die SHA-256-Summe sollte %1 sein, ist aber %2.</translation>
    </message>
    <message>
        <source>Get the file again. If that does not help, the mirror or a proxy is changing it.</source>
        <translation>Laden Sie die Datei erneut herunter. Hilft das nicht, wird sie vom Spiegel oder einem Proxy verändert.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>noch %1</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Wird geprüft</translation>
    </message>
    <message>
        <source>Unpacking</source>
        <translation>Wird entpackt</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>Geprüft</translation>
    </message>
    <message>
        <source>Checked and unpacked</source>
        <translation>Geprüft und entpackt</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Abgebrochen. Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>The server redirects it from HTTPS to plain HTTP, which anyone on the way can change.</source>
        <translation>Der Server leitet von HTTPS auf unverschlüsseltes HTTP um, das unterwegs jeder verändern kann.</translation>
    </message>
    <message>
        <source>Use another mirror, or another network.</source>
        <translation>Verwenden Sie einen anderen Spiegel oder ein anderes Netzwerk.</translation>
    </message>
    <message>
        <source>The server&apos;s certificate is not trusted: %1</source>
        <translation>Dem Zertifikat des Servers wird nicht vertraut: %1</translation>
    </message>
    <message>
        <source>If your company inspects HTTPS, add its certificate to the system&apos;s, or name the file in SSL_CERT_FILE. On a public network, sign in with a browser first.</source>
        <translation>Falls Ihre Firma HTTPS-Verkehr untersucht, fügen Sie ihr Zertifikat zu denen des Systems hinzu oder geben Sie die Datei in SSL_CERT_FILE an. Melden Sie sich in einem öffentlichen Netzwerk zuerst mit einem Browser an.</translation>
    </message>
    <message>
        <source>The proxy wants a user name and a password, and has not been given the right ones.</source>
        <translation>Der Proxy verlangt Benutzername und Passwort und hat nicht die richtigen erhalten.</translation>
    </message>
    <message>
        <source>Set %1_proxy to http://USER:PASSWORD@HOST:PORT. In the password, write @ as %2.</source>
        <translation>Setzen Sie %1_proxy auf http://USER:PASSWORD@HOST:PORT. Schreiben Sie @ im Passwort als %2.</translation>
    </message>
    <message>
        <source>The server or a proxy wants a user name and a password, and has not been given the right ones.</source>
        <translation>Der Server oder ein Proxy verlangt Benutzername und Passwort und hat nicht die richtigen erhalten.</translation>
    </message>
    <message>
        <source>Check those in the mirror&apos;s address and in %1_proxy.</source>
        <translation>Prüfen Sie diese in der Adresse des Spiegels und in %1_proxy.</translation>
    </message>
    <message>
        <source>The server answered with status %1.</source>
        <translation>Der Server hat mit Status %1 geantwortet.</translation>
    </message>
    <message>
        <source>Try again later, or use another mirror.</source>
        <translation>Versuchen Sie es später erneut oder verwenden Sie einen anderen Spiegel.</translation>
    </message>
    <message>
        <source>The server sent nothing for %1.</source>
        <translation>Der Server hat %1 lang nichts gesendet.</translation>
    </message>
    <message>
        <source>The connection broke off.</source>
        <translation>Die Verbindung ist abgebrochen.</translation>
    </message>
    <message>
        <source>Check the network and any proxy, or use a mirror. What has been downloaded is kept.</source>
        <translation>Prüfen Sie das Netzwerk und gegebenenfalls den Proxy, oder verwenden Sie einen Spiegel. Bereits Heruntergeladenes bleibt erhalten.</translation>
    </message>
    <message>
        <source>%1 cannot be reached through the proxy %2: %3</source>
        <translation>%1 ist über den Proxy %2 nicht erreichbar: %3</translation>
    </message>
    <message>
        <source>Check the network, and the address, user name and password in %1_proxy. Or use a mirror or a bundle.</source>
        <translation>Prüfen Sie das Netzwerk sowie Adresse, Benutzername und Passwort in %1_proxy. Oder verwenden Sie einen Spiegel oder ein Offline-Paket.</translation>
    </message>
    <message>
        <source>%1 cannot be reached, so this machine may be offline: %2</source>
        <translation>%1 ist nicht erreichbar, dieser Rechner ist möglicherweise offline: %2</translation>
    </message>
    <message>
        <source>A web page came instead of the file. The network may want you to sign in.</source>
        <translation>Statt der Datei kam eine Webseite. Möglicherweise verlangt das Netzwerk eine Anmeldung.</translation>
    </message>
    <message>
        <source>Open that address in a browser, sign in, and try again.</source>
        <translation>Öffnen Sie diese Adresse in einem Browser, melden Sie sich an und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The installed packages cannot be listed.</source>
        <translation>Die installierten Pakete können nicht aufgelistet werden.</translation>
    </message>
    <message>
        <source>The package lists cannot be fetched.</source>
        <translation>Die Paketlisten können nicht abgerufen werden.</translation>
    </message>
    <message>
        <source>The package lists cannot be read.</source>
        <translation>Die Paketlisten können nicht gelesen werden.</translation>
    </message>
    <message>
        <source>The package manager cannot make this change.</source>
        <translation>Die Paketverwaltung kann diese Änderung nicht vornehmen.</translation>
    </message>
    <message>
        <source>Other packages need those that would go, so the wizard stops.</source>
        <translation>Andere Pakete brauchen die zu entfernenden, daher bricht der Assistent ab.</translation>
    </message>
    <message>
        <source>Remove those other packages first, if you do not need them.</source>
        <translation>Entfernen Sie jene zuerst, falls Sie sie nicht brauchen.</translation>
    </message>
    <message>
        <source>The link %1 leads out of the archive.</source>
        <translation>Der Link %1 führt aus dem Archiv hinaus.</translation>
    </message>
    <message>
        <source>It has an entry with the forbidden name %1.</source>
        <translation>Das Archiv hat einen Eintrag mit dem unzulässigen Namen %1.</translation>
    </message>
    <message>
        <source>The folder of %1 cannot be made.</source>
        <translation>Der Ordner für %1 kann nicht angelegt werden.</translation>
    </message>
    <message>
        <source>The mirror holds no releases.</source>
        <translation>Der Spiegel enthält keine Versionen.</translation>
    </message>
    <message>
        <source>There is no manifest in %1.</source>
        <translation>In %1 gibt es kein Manifest.</translation>
    </message>
    <message>
        <source>Give the folder that has cuda/redist and cudnn/redist in it.</source>
        <translation>Geben Sie den Ordner an, der cuda/redist und cudnn/redist enthält.</translation>
    </message>
    <message>
        <source>%1 cannot be used as an installer.</source>
        <translation>%1 ist nicht als Installer verwendbar.</translation>
    </message>
    <message>
        <source>It is not one of NVIDIA&apos;s NVIDIA-Linux-x86_64-….run or cuda_…_linux.run files, under its own name.</source>
        <translation>Es ist keine der NVIDIA-Dateien NVIDIA-Linux-x86_64-….run oder cuda_…_linux.run unter ihrem ursprünglichen Namen.</translation>
    </message>
    <message>
        <source>%1 is a patch.</source>
        <translation>%1 ist ein Patch.</translation>
    </message>
    <message>
        <source>Give the installer, %1. The patches that lie beside it are applied.</source>
        <translation>Geben Sie den Installer %1 an. Die Patches, die daneben liegen, werden angewendet.</translation>
    </message>
    <message>
        <source>There is not enough free space for %1.</source>
        <translation>Für %1 ist nicht genug Speicherplatz frei.</translation>
    </message>
    <message>
        <source>About %1 are needed on %2, which has %3 free.</source>
        <translation>Auf %2 werden etwa %1 benötigt, frei sind dort %3.</translation>
    </message>
    <message>
        <source>Free some space, choose fewer components or another folder, or point XDG_CACHE_HOME at a larger disk.</source>
        <translation>Schaffen Sie Platz, wählen Sie weniger Komponenten oder einen anderen Ordner, oder lassen Sie XDG_CACHE_HOME auf einen größeren Datenträger zeigen.</translation>
    </message>
    <message>
        <source>Check who owns it, or point XDG_CACHE_HOME at another folder.</source>
        <translation>Prüfen Sie den Eigentümer, oder lassen Sie XDG_CACHE_HOME auf einen anderen Ordner zeigen.</translation>
    </message>
    <message>
        <source>The downloaded archives are incomplete, so nothing was installed.</source>
        <translation>Die heruntergeladenen Archive sind unvollständig, daher wurde nichts installiert.</translation>
    </message>
    <message>
        <source>They lack %1.</source>
        <translation>Darin fehlt: %1.</translation>
    </message>
    <message>
        <source>It is damaged or cut short, or it is no tar archive.</source>
        <translation>Die Datei ist beschädigt, abgeschnitten oder kein tar-Archiv.</translation>
    </message>
    <message>
        <source>It has a file that is larger than the limit of %1.</source>
        <translation>Eine Datei darin überschreitet die Höchstgröße von %1.</translation>
    </message>
    <message>
        <source>Unpacked, it is larger than the limit of %1.</source>
        <translation>Entpackt überschreitet das Archiv die Höchstgröße von %1.</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 entries.</source>
        <translation>Das Archiv hat mehr Einträge als zulässig (%1).</translation>
    </message>
    <message>
        <source>The name %1 leads out of its top folder.</source>
        <translation>Der Name %1 führt aus dem obersten Ordner des Archivs hinaus.</translation>
    </message>
    <message>
        <source>%1 is a device, a pipe or something else that is no file, folder or link.</source>
        <translation>%1 ist ein Gerät, eine Pipe oder etwas anderes, das weder Datei noch Ordner noch Link ist.</translation>
    </message>
    <message>
        <source>%1 cannot be unpacked.</source>
        <translation>%1 kann nicht entpackt werden.</translation>
    </message>
    <message>
        <source>It does not have everything in one top folder, as NVIDIA&apos;s archives do.</source>
        <translation>Anders als bei den Archiven von NVIDIA liegt nicht alles in einem einzigen obersten Ordner.</translation>
    </message>
    <message>
        <source>It is packed so that it needs more than the limit of %1 of memory.</source>
        <translation>Das Archiv ist so gepackt, dass es mehr Arbeitsspeicher braucht als zulässig (%1).</translation>
    </message>
    <message>
        <source>Driver %1.</source>
        <translation>Treiber %1.</translation>
    </message>
    <message>
        <source>What the installer of driver %1 builds with: %2.</source>
        <translation>Was der Installer von Treiber %1 zum Bauen braucht: %2.</translation>
    </message>
    <message>
        <source>Driver %1, from NVIDIA&apos;s repository, which can be copied into the bundle as cuda/repos: %2.</source>
        <translation>Treiber %1 aus dem Repository von NVIDIA, das sich als cuda/repos in das Offline-Paket kopieren lässt: %2.</translation>
    </message>
    <message>
        <source>Driver %1, from the distribution: %2.</source>
        <translation>Treiber %1 von der Distribution: %2.</translation>
    </message>
    <message>
        <source>The packages %1.</source>
        <translation>Die Pakete %1.</translation>
    </message>
    <message>
        <source>g++, which nvcc compiles with.</source>
        <translation>g++, mit dem nvcc kompiliert.</translation>
    </message>
    <message>
        <source>zlib, which cuDNN loads.</source>
        <translation>zlib, das von cuDNN geladen wird.</translation>
    </message>
    <message>
        <source>The source at %1, and all that pip and Bazel fetch for the build.</source>
        <translation>Den Quellcode unter %1 und alles, was pip und Bazel für den Build abrufen.</translation>
    </message>
    <message>
        <source>That machine needs no packages for it.</source>
        <translation>Jener Rechner braucht dafür keine Pakete.</translation>
    </message>
    <message>
        <source>That machine still needs, from its own package sources:</source>
        <translation>Jener Rechner braucht noch aus seinen eigenen Paketquellen:</translation>
    </message>
    <message>
        <source>%1 cannot take a bundle.</source>
        <translation>In %1 kann kein Offline-Paket abgelegt werden.</translation>
    </message>
    <message>
        <source>%1 is no folder that you can write to.</source>
        <translation>%1 ist kein Ordner, in den Sie schreiben können.</translation>
    </message>
    <message>
        <source>Bundle %1 in %2</source>
        <translation>Offline-Paket für %1 in %2 erstellen</translation>
    </message>
    <message>
        <source>A Dockerfile can be written only for a set that comes as archives and wheels.</source>
        <translation>Ein Dockerfile lässt sich nur für eine Kombination aus Archiven und Wheels schreiben.</translation>
    </message>
    <message>
        <source>%1 takes a runfile, packages, conda or a build from source.</source>
        <translation>%1 erfordert ein Runfile, Pakete, conda oder einen Build aus dem Quellcode.</translation>
    </message>
    <message>
        <source>Export a stack file, and have your own Dockerfile run: cuda-wizard install --stack FILE --yes --accept-licenses</source>
        <translation>Exportieren Sie eine Stack-Datei und lassen Sie Ihr eigenes Dockerfile dies ausführen: cuda-wizard install --stack FILE --yes --accept-licenses</translation>
    </message>
    <message>
        <source>The mirror is on this machine alone. Where it is not in the same place, give: %1</source>
        <translation>Der Spiegel liegt nur auf diesem Rechner. Wo er nicht am selben Ort liegt, geben Sie an: %1</translation>
    </message>
    <message>
        <source>The mirror&apos;s user name and password are left out. Give them with: %1</source>
        <translation>Benutzername und Passwort des Spiegels werden weggelassen. Geben Sie sie so an: %1</translation>
    </message>
    <message>
        <source>a version such as 12.9.1</source>
        <translation>eine Version wie 12.9.1</translation>
    </message>
    <message>
        <source>any, none, or a branch such as 580</source>
        <translation>any, none oder einen Zweig wie 580</translation>
    </message>
    <message>
        <source>A line has the form &quot;key = value&quot;, or starts with #.</source>
        <translation>Eine Zeile hat die Form „Schlüssel = Wert“ oder beginnt mit #.</translation>
    </message>
    <message>
        <source>Line %1 has set %2 already.</source>
        <translation>%2 wurde bereits in Zeile %1 gesetzt.</translation>
    </message>
    <message>
        <source>A checksum has 64 of the characters 0 to 9 and a to f.</source>
        <translation>Eine Prüfsumme besteht aus 64 der Zeichen 0 bis 9 und a bis f.</translation>
    </message>
    <message>
        <source>It was written by a newer CUDA Wizard. Use that version, or a later one.</source>
        <translation>Die Datei wurde von einem neueren CUDA Wizard geschrieben. Verwenden Sie jene Version oder eine neuere.</translation>
    </message>
    <message>
        <source>There is no key &quot;%1&quot;. The keys are %2 and %3COMPONENT.</source>
        <translation>Den Schlüssel „%1“ gibt es nicht. Die Schlüssel sind %2 und %3COMPONENT.</translation>
    </message>
    <message>
        <source>%1 takes %2.</source>
        <translation>%1 erwartet %2.</translation>
    </message>
    <message>
        <source>%1 cannot be used as a stack file.</source>
        <translation>%1 ist nicht als Stack-Datei verwendbar.</translation>
    </message>
    <message>
        <source>%1 has an error in line %2: %3</source>
        <translation>%1 hat einen Fehler in Zeile %2: %3</translation>
    </message>
    <message>
        <source>It has no line for %1.</source>
        <translation>Eine Zeile für %1 fehlt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the folder to install into.</source>
        <translation>„%1“ ist als Installationsordner nicht möglich.</translation>
    </message>
    <message>
        <source>The path is empty.</source>
        <translation>Der Pfad ist leer.</translation>
    </message>
    <message>
        <source>The path has a line break or another control character in it.</source>
        <translation>Der Pfad enthält einen Zeilenumbruch oder ein anderes Steuerzeichen.</translation>
    </message>
    <message>
        <source>%1 is a file.</source>
        <translation>%1 ist eine Datei.</translation>
    </message>
    <message>
        <source>The wizard clears out its cache folder.</source>
        <translation>Der Assistent leert seinen Cache-Ordner von Zeit zu Zeit.</translation>
    </message>
    <message>
        <source>%1 in %2 (%3). %4</source>
        <translation>%1 in %2 (%3). %4</translation>
    </message>
    <message>
        <source>%1, with files that no installer has listed.</source>
        <translation>%1, mit Dateien, die kein Installer verzeichnet hat.</translation>
    </message>
    <message>
        <source>%1, a link that leads nowhere.</source>
        <translation>%1, ein Link, der ins Leere führt.</translation>
    </message>
    <message>
        <source>%1, with a wheel that was built from source.</source>
        <translation>%1, mit einem aus dem Quellcode gebauten Wheel.</translation>
    </message>
    <message>
        <source>These packages: %1</source>
        <translation>Diese Pakete: %1</translation>
    </message>
    <message>
        <source>Lines in %1 that name CUDA.</source>
        <translation>Zeilen in %1, die CUDA nennen.</translation>
    </message>
    <message>
        <source>The wizard&apos;s log, %1.</source>
        <translation>Das Protokoll des Assistenten, %1.</translation>
    </message>
    <message>
        <source>not in the catalog, treated as new</source>
        <translation>nicht im Katalog, gilt als neu</translation>
    </message>
    <message>
        <source>compute capability %1</source>
        <translation>Compute Capability %1</translation>
    </message>
    <message>
        <source>in use by %1</source>
        <translation>belegt von %1</translation>
    </message>
    <message>
        <source>None found</source>
        <translation>Nicht gefunden</translation>
    </message>
    <message>
        <source>from Windows</source>
        <translation>von Windows</translation>
    </message>
    <message>
        <source>not loaded</source>
        <translation>nicht geladen</translation>
    </message>
    <message>
        <source>but %1 is still loaded</source>
        <translation>aber %1 ist noch geladen</translation>
    </message>
    <message>
        <source>Unknown Linux</source>
        <translation>Unbekanntes Linux</translation>
    </message>
    <message>
        <source>in a container</source>
        <translation>in einem Container</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (Standard)</translation>
    </message>
    <message>
        <source>open kernel module</source>
        <translation>offenes Kernelmodul</translation>
    </message>
    <message>
        <source>proprietary kernel module</source>
        <translation>proprietäres Kernelmodul</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>No NVIDIA GPU found</source>
        <translation>Keine NVIDIA-GPU gefunden</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Secure Boot</source>
        <translation>Secure Boot</translation>
    </message>
    <message>
        <source>On</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Compilers</source>
        <translation>Compiler</translation>
    </message>
    <message>
        <source>Free space</source>
        <translation>Freier Platz</translation>
    </message>
    <message>
        <source>%1 in %2 (default)</source>
        <translation>%1 in %2 (Standard)</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>%1 is not a saved machine.</source>
        <translation>%1 enthält keine gespeicherten Rechnerdaten.</translation>
    </message>
    <message>
        <source>Make one with: cuda-wizard detect --json</source>
        <translation>Erstellen Sie solche mit: cuda-wizard detect --json</translation>
    </message>
    <message>
        <source>It lacks &quot;gpus&quot; or &quot;system&quot;.</source>
        <translation>Darin fehlt „gpus“ oder „system“.</translation>
    </message>
    <message>
        <source>The value of %1 is of the wrong type or form.</source>
        <translation>Der Wert von %1 hat den falschen Typ oder die falsche Form.</translation>
    </message>
    <message>
        <source>The package manager would change the driver, or remove other packages, so the wizard stops.</source>
        <translation>Die Paketverwaltung würde den Treiber ändern oder andere Pakete entfernen, daher bricht der Assistent ab.</translation>
    </message>
    <message>
        <source>A set for other machines cannot be the driver alone, or hold files of your own.</source>
        <translation>Eine Kombination für andere Rechner kann weder nur aus dem Treiber bestehen noch eigene Dateien enthalten.</translation>
    </message>
    <message>
        <source>The very releases that are installed cannot be had, so these are others of their major versions.</source>
        <translation>Genau die installierten Versionen sind nicht erhältlich, daher sind dies andere mit derselben Hauptversion.</translation>
    </message>
    <message>
        <source>Write the unit that clears up before the desktop starts, should this run be cut off</source>
        <translation>Die Unit schreiben, die vor dem Start des Desktops aufräumt, falls dieser Vorgang unterbrochen wird</translation>
    </message>
    <message>
        <source>Enable it</source>
        <translation>Die Unit aktivieren</translation>
    </message>
    <message>
        <source>Remove the unit that clears up</source>
        <translation>Die Unit zum Aufräumen entfernen</translation>
    </message>
    <message>
        <source>Keep nouveau and nova off the GPU, now that NVIDIA&apos;s module is there</source>
        <translation>nouveau und nova von der GPU fernhalten, da nun das NVIDIA-Modul vorhanden ist</translation>
    </message>
    <message>
        <source>Remove the driver&apos;s packages</source>
        <translation>Die Treiberpakete entfernen</translation>
    </message>
    <message>
        <source>Delete the wizard&apos;s own block on nouveau</source>
        <translation>Die vom Assistenten gesetzte Sperre für nouveau löschen</translation>
    </message>
    <message>
        <source>Remove the earlier driver with its own uninstaller</source>
        <translation>Den bisherigen Treiber mit seinem eigenen Deinstallationsprogramm entfernen</translation>
    </message>
    <message>
        <source>Wait until all of that is safely on the disk</source>
        <translation>Warten, bis all das sicher auf dem Datenträger ist</translation>
    </message>
    <message>
        <source>Keep the files of the driver that NVIDIA&apos;s installer put here</source>
        <translation>Die Dateien des Treibers sichern, den der NVIDIA-Installer hier abgelegt hat</translation>
    </message>
    <message>
        <source>Get the system ready for NVIDIA&apos;s installer</source>
        <translation>Das System für den NVIDIA-Installer vorbereiten</translation>
    </message>
    <message>
        <source>Change the packages to driver %1</source>
        <translation>Die Pakete auf Treiber %1 umstellen</translation>
    </message>
    <message>
        <source>Let akmods, which builds as a user of its own, read the key</source>
        <translation>akmods, das unter einem eigenen Benutzer baut, den Schlüssel lesen lassen</translation>
    </message>
    <message>
        <source>Run NVIDIA&apos;s installer for driver %1</source>
        <translation>Den NVIDIA-Installer für Treiber %1 ausführen</translation>
    </message>
    <message>
        <source>Delete the installer</source>
        <translation>Den Installer löschen</translation>
    </message>
    <message>
        <source>Leave the screen to the built-in GPU, and use NVIDIA&apos;s on demand</source>
        <translation>Den Bildschirm der integrierten GPU überlassen und die von NVIDIA bei Bedarf nutzen</translation>
    </message>
    <message>
        <source>This machine has an NVSwitch. Install Fabric Manager of the driver&apos;s exact version afterwards.</source>
        <translation>Dieser Rechner hat einen NVSwitch. Installieren Sie anschließend Fabric Manager in genau der Version des Treibers.</translation>
    </message>
    <message>
        <source>Start Fabric Manager with the system, for the NVSwitch</source>
        <translation>Fabric Manager für den NVSwitch mit dem System starten</translation>
    </message>
    <message>
        <source>If the driver does not build for this kernel, start an older kernel and try again.</source>
        <translation>Lässt sich der Treiber für diesen Kernel nicht bauen, starten Sie einen älteren Kernel und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Run this without --yes when you are at the machine.</source>
        <translation>Führen Sie dies ohne --yes aus, wenn Sie am Rechner sind.</translation>
    </message>
    <message>
        <source>The wizard installs drivers only on x86_64 systems whose packages can be changed.</source>
        <translation>Der Assistent installiert Treiber nur auf x86_64-Systemen, deren Pakete sich ändern lassen.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s installer has to run in text mode, which the wizard arranges with GRUB and systemd. This system lacks one of them.</source>
        <translation>Der NVIDIA-Installer muss im Textmodus laufen, was der Assistent über GRUB und systemd einrichtet. Eines von beiden fehlt auf diesem System.</translation>
    </message>
    <message>
        <source>Driver licence</source>
        <translation>Treiberlizenz</translation>
    </message>
    <message>
        <source>Enrol the module&apos;s key</source>
        <translation>Modulschlüssel registrieren</translation>
    </message>
    <message>
        <source>The key was not enrolled during the last start, so Secure Boot refuses the driver.</source>
        <translation>Der Schlüssel wurde beim letzten Start nicht registriert, daher lehnt Secure Boot den Treiber ab.</translation>
    </message>
    <message>
        <source>Let activating it bring in its toolkit, if it has one</source>
        <translation>Beim Aktivieren der Umgebung ihr Toolkit einbinden lassen, falls sie eines hat</translation>
    </message>
    <message>
        <source>Let deactivating it take that away again</source>
        <translation>Das beim Deaktivieren wieder zurücknehmen lassen</translation>
    </message>
    <message>
        <source>Have the environment use the toolkit in %1</source>
        <translation>Die Umgebung das Toolkit in %1 verwenden lassen</translation>
    </message>
    <message>
        <source>Put one of them on the PATH, or choose another route.</source>
        <translation>Nehmen Sie eines davon in den PATH auf oder wählen Sie einen anderen Weg.</translation>
    </message>
    <message>
        <source>Make the checked micromamba ready, for this one use</source>
        <translation>Das geprüfte micromamba für diesen einen Einsatz bereitstellen</translation>
    </message>
    <message>
        <source>Get Python %1 from conda-forge, for this environment alone</source>
        <translation>Python %1 von conda-forge holen, nur für diese Umgebung</translation>
    </message>
    <message>
        <source>No environment can be made in %1.</source>
        <translation>In %1 kann keine Umgebung angelegt werden.</translation>
    </message>
    <message>
        <source>The tools that make it cannot cope with the &quot;%1&quot; in that path.</source>
        <translation>Die Programme, die sie anlegen, kommen mit „%1“ in diesem Pfad nicht zurecht.</translation>
    </message>
    <message>
        <source>Create a folder for temporary files, which marks the environment as unfinished</source>
        <translation>Einen Ordner für temporäre Dateien anlegen, der die Umgebung als unfertig kennzeichnet</translation>
    </message>
    <message>
        <source>Delete the temporary files</source>
        <translation>Die temporären Dateien löschen</translation>
    </message>
    <message>
        <source>Only %1 are free in %2, which may not be enough.</source>
        <translation>In %2 sind nur %1 frei, was möglicherweise nicht reicht.</translation>
    </message>
    <message>
        <source>You have started the wizard through sudo, so the environment is root&apos;s. For one of your own, start it as yourself.</source>
        <translation>Sie haben den Assistenten über sudo gestartet, daher gehört die Umgebung root. Für eine eigene starten Sie ihn unter Ihrem Konto.</translation>
    </message>
    <message>
        <source>The wheel of an earlier build is in %1, so nothing is built. To build again, delete that folder.</source>
        <translation>In %1 liegt das Wheel eines früheren Builds, daher wird nichts gebaut. Um neu zu bauen, löschen Sie diesen Ordner.</translation>
    </message>
    <message>
        <source>The wheel is kept in %1.</source>
        <translation>Das Wheel wird in %1 aufbewahrt.</translation>
    </message>
    <message>
        <source>What has been built is kept in %1, and the same command goes on from there.</source>
        <translation>Das bisher Gebaute bleibt in %1 erhalten, und derselbe Befehl macht dort weiter.</translation>
    </message>
    <message>
        <source>Install that wheel</source>
        <translation>Dieses Wheel installieren</translation>
    </message>
    <message>
        <source>Make sure that the programs for the build are there</source>
        <translation>Sicherstellen, dass die Programme für den Build vorhanden sind</translation>
    </message>
    <message>
        <source>Make sure that the toolkit has CUPTI</source>
        <translation>Sicherstellen, dass das Toolkit CUPTI enthält</translation>
    </message>
    <message>
        <source>Install the Python packages that the build uses</source>
        <translation>Die Python-Pakete für den Build installieren</translation>
    </message>
    <message>
        <source>Create the folder to build in</source>
        <translation>Den Build-Ordner anlegen</translation>
    </message>
    <message>
        <source>Install Bazel %1, which this release needs, into that folder</source>
        <translation>Bazel %1, das diese Version braucht, in diesen Ordner installieren</translation>
    </message>
    <message>
        <source>Use it without its wrapper, which may look for another version</source>
        <translation>Es ohne seinen Wrapper verwenden, der nach einer anderen Version suchen könnte</translation>
    </message>
    <message>
        <source>Fetch the source at its tag, %1</source>
        <translation>Den Quellcode zum Tag %1 abrufen</translation>
    </message>
    <message>
        <source>Configure it, with every question answered beforehand</source>
        <translation>Ihn konfigurieren, mit vorab beantworteten Fragen</translation>
    </message>
    <message>
        <source>Make sure that it took those answers, and will not build for the CPU</source>
        <translation>Sicherstellen, dass die Antworten übernommen wurden und nicht für die CPU gebaut wird</translation>
    </message>
    <message>
        <source>Build it, with as many jobs as the memory allows. This takes hours</source>
        <translation>Bauen, mit so vielen Jobs, wie der Arbeitsspeicher zulässt. Das dauert Stunden</translation>
    </message>
    <message>
        <source>Pack the wheel</source>
        <translation>Das Wheel packen</translation>
    </message>
    <message>
        <source>Keep the wheel</source>
        <translation>Das Wheel aufbewahren</translation>
    </message>
    <message>
        <source>Delete the source and Bazel&apos;s files, now that the wheel is kept</source>
        <translation>Den Quellcode und die Dateien von Bazel löschen, da das Wheel nun gesichert ist</translation>
    </message>
    <message>
        <source>Link its CUDA libraries and ptxas to where this release looks for them</source>
        <translation>Die CUDA-Bibliotheken und ptxas dort verlinken, wo diese Version sie sucht</translation>
    </message>
    <message>
        <source>Make a virtual environment on Python %1</source>
        <translation>Eine virtuelle Umgebung mit Python %1 anlegen</translation>
    </message>
    <message>
        <source>Have uv get Python %1, and make a virtual environment on it</source>
        <translation>Python %1 mit uv holen und damit eine virtuelle Umgebung anlegen</translation>
    </message>
    <message>
        <source>Give it a pip, so that pip in there never means the system&apos;s</source>
        <translation>Ihr ein eigenes pip geben, damit pip dort nie das des Systems ist</translation>
    </message>
    <message>
        <source>Give it a pip that is recent enough for these wheels</source>
        <translation>Ihr ein pip geben, das für diese Wheels neu genug ist</translation>
    </message>
    <message>
        <source>List the packages that are in %1 now</source>
        <translation>Die Pakete auflisten, die jetzt in %1 sind</translation>
    </message>
    <message>
        <source>List them again, so that an undo removes the new ones and no others</source>
        <translation>Sie erneut auflisten, damit beim Rückgängigmachen nur die neuen entfernt werden</translation>
    </message>
    <message>
        <source>%1 has changed since the plan was made.</source>
        <translation>%1 hat sich geändert, seit der Plan erstellt wurde.</translation>
    </message>
    <message>
        <source>%1 is in the way. It was not expected to exist.</source>
        <translation>%1 ist im Weg. Es sollte eigentlich nicht existieren.</translation>
    </message>
    <message>
        <source>Create the folder to install into</source>
        <translation>Den Installationsordner anlegen</translation>
    </message>
    <message>
        <source>Record %1</source>
        <translation>Den Eintrag für %1 anlegen</translation>
    </message>
    <message>
        <source>Give root a copy of its own of %1</source>
        <translation>Für root eine eigene Kopie von %1 anlegen</translation>
    </message>
    <message>
        <source>Check that copy</source>
        <translation>Diese Kopie prüfen</translation>
    </message>
    <message>
        <source>Copy the checked files of %1, so that root owns them</source>
        <translation>Die geprüften Dateien von %1 kopieren, sodass sie root gehören</translation>
    </message>
    <message>
        <source>Bring the checked files of %1 beside their place</source>
        <translation>Die geprüften Dateien von %1 neben ihren Zielort verschieben</translation>
    </message>
    <message>
        <source>Let everyone read them, and only their owner write</source>
        <translation>Allen das Lesen erlauben, nur dem Eigentümer das Schreiben</translation>
    </message>
    <message>
        <source>List every file, so that an uninstall removes these and no others</source>
        <translation>Jede Datei verzeichnen, damit eine Deinstallation genau diese entfernt</translation>
    </message>
    <message>
        <source>installed by the wizard</source>
        <translation>vom Assistenten installiert</translation>
    </message>
    <message>
        <source>from rolling packages</source>
        <translation>aus mitlaufenden Paketen</translation>
    </message>
    <message>
        <source>from packages</source>
        <translation>aus Paketen</translation>
    </message>
    <message>
        <source>from a runfile</source>
        <translation>aus einem Runfile</translation>
    </message>
    <message>
        <source>copied by hand</source>
        <translation>von Hand kopiert</translation>
    </message>
    <message>
        <source>from a Python wheel</source>
        <translation>aus einem Python-Wheel</translation>
    </message>
    <message>
        <source>from the host system</source>
        <translation>vom Hostsystem</translation>
    </message>
    <message>
        <source>of unknown origin</source>
        <translation>unbekannter Herkunft</translation>
    </message>
    <message>
        <source>default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>files are missing</source>
        <translation>Dateien fehlen</translation>
    </message>
    <message>
        <source>can be upgraded to %1</source>
        <translation>Upgrade auf %1 möglich</translation>
    </message>
    <message>
        <source>It belongs to a Python environment. Remove it with that environment&apos;s pip.</source>
        <translation>Es gehört zu einer Python-Umgebung. Entfernen Sie es mit deren pip.</translation>
    </message>
    <message>
        <source>No package, uninstaller or record says which files are its own. Delete them yourself.</source>
        <translation>Kein Paket, Deinstallationsprogramm oder Eintrag gibt an, welche Dateien dazugehören. Löschen Sie sie selbst.</translation>
    </message>
    <message>
        <source>The toolkit in %1 is gone.</source>
        <translation>Das Toolkit in %1 ist nicht mehr vorhanden.</translation>
    </message>
    <message>
        <source>driver %1</source>
        <translation>Treiber %1</translation>
    </message>
    <message>
        <source>Install %1 and %2</source>
        <translation>%1 und %2 installieren</translation>
    </message>
    <message>
        <source>Install %1</source>
        <translation>%1 installieren</translation>
    </message>
    <message>
        <source>Make %1 the default</source>
        <translation>%1 zum Standard machen</translation>
    </message>
    <message>
        <source>Pin %1</source>
        <translation>%1 fixieren</translation>
    </message>
    <message>
        <source>Have %1 use %2</source>
        <translation>%1 auf %2 einstellen</translation>
    </message>
    <message>
        <source>Get %1 ready to compile</source>
        <translation>%1 zum Kompilieren vorbereiten</translation>
    </message>
    <message>
        <source>Nothing to install</source>
        <translation>Nichts zu installieren</translation>
    </message>
    <message>
        <source>Change the packages</source>
        <translation>Die Pakete ändern</translation>
    </message>
    <message>
        <source>The wizard has no published checksum for your file, so it checks only that it is whole.</source>
        <translation>Der Assistent hat für Ihre Datei keine veröffentlichte Prüfsumme und prüft daher nur, ob sie vollständig ist.</translation>
    </message>
    <message>
        <source>%1 is in %2 with fewer components.</source>
        <translation>%1 ist in %2 mit weniger Komponenten installiert.</translation>
    </message>
    <message>
        <source>%1 is a toolkit itself.</source>
        <translation>%1 ist selbst ein Toolkit.</translation>
    </message>
    <message>
        <source>The folder to install into is the one that holds the toolkits.</source>
        <translation>Der Installationsordner ist der Ordner, der die Toolkits enthält.</translation>
    </message>
    <message>
        <source>Choose %1.</source>
        <translation>Wählen Sie %1.</translation>
    </message>
    <message>
        <source>%1 is already in %2, and the wizard does not overwrite it.</source>
        <translation>%1 ist bereits in %2, und der Assistent überschreibt es nicht.</translation>
    </message>
    <message>
        <source>Keep that version, or install into another folder.</source>
        <translation>Behalten Sie diese Version oder installieren Sie in einen anderen Ordner.</translation>
    </message>
    <message>
        <source>%1 was installed in %2, and has lost files since.</source>
        <translation>%1 wurde in %2 installiert, seither sind aber Dateien verloren gegangen.</translation>
    </message>
    <message>
        <source>This plan installs no packages. The build needs git, pkg-config, zip, unzip, g++, patchelf, and the headers of zlib and Python.</source>
        <translation>Dieser Plan installiert keine Pakete. Der Build braucht git, pkg-config, zip, unzip, g++, patchelf sowie die Header von zlib und Python.</translation>
    </message>
    <message>
        <source>The toolkit is activated with the environment, and the machine&apos;s default stays as it is.</source>
        <translation>Das Toolkit wird mit der Umgebung aktiviert, der Standard des Rechners bleibt unverändert.</translation>
    </message>
    <message>
        <source>Static libraries can be left out only of archives, so this toolkit comes with them.</source>
        <translation>Statische Bibliotheken lassen sich nur bei Archiven weglassen, daher enthält dieses Toolkit sie.</translation>
    </message>
    <message>
        <source>The samples will be in %1. Copy that folder to build them.</source>
        <translation>Die Beispiele werden in %1 liegen. Kopieren Sie diesen Ordner, um sie zu bauen.</translation>
    </message>
    <message>
        <source>This plan brings no samples. NVIDIA publishes them at https://github.com/NVIDIA/cuda-samples.</source>
        <translation>Dieser Plan enthält keine Beispiele. NVIDIA veröffentlicht sie unter https://github.com/NVIDIA/cuda-samples.</translation>
    </message>
    <message>
        <source>The samples that draw need the development packages of freeglut, GLU, Xmu and Xi.</source>
        <translation>Die Beispiele mit Grafikausgabe brauchen die Entwicklungspakete von freeglut, GLU, Xmu und Xi.</translation>
    </message>
    <message>
        <source>%1 (conda)</source>
        <translation>%1 (conda)</translation>
    </message>
    <message>
        <source>%1 (from source)</source>
        <translation>%1 (aus dem Quellcode)</translation>
    </message>
    <message>
        <source>The record %1 is damaged.</source>
        <translation>Der Eintrag %1 ist beschädigt.</translation>
    </message>
    <message>
        <source>It lacks a valid product, version or home.</source>
        <translation>Ihm fehlt eine gültige Angabe zu Produkt, Version oder Installationsort.</translation>
    </message>
    <message>
        <source>%1 %2 in %3 needs what is about to go, and may stop using the GPU: %4</source>
        <translation>%1 %2 in %3 braucht, was gleich entfernt wird, und nutzt danach möglicherweise die GPU nicht mehr: %4</translation>
    </message>
    <message>
        <source>Programs that the wizard cannot find may need %1.</source>
        <translation>Programme, die der Assistent nicht finden kann, brauchen möglicherweise %1.</translation>
    </message>
    <message>
        <source>The package manager would remove packages that are no part of a driver, so the wizard stops.</source>
        <translation>Die Paketverwaltung würde Pakete entfernen, die zu keinem Treiber gehören, daher bricht der Assistent ab.</translation>
    </message>
    <message>
        <source>The package manager will remove: %1</source>
        <translation>Die Paketverwaltung entfernt: %1</translation>
    </message>
    <message>
        <source>Mark what stays as installed by hand, so that an autoremove spares it</source>
        <translation>Was bleibt, als manuell installiert markieren, damit autoremove es verschont</translation>
    </message>
    <message>
        <source>Note every package, and fetch what it takes to put the replaced ones back</source>
        <translation>Jedes Paket vermerken und abrufen, was zum Wiederherstellen der ersetzten nötig ist</translation>
    </message>
    <message>
        <source>Trust NVIDIA&apos;s key for its repository</source>
        <translation>Dem Schlüssel von NVIDIA für dessen Repository vertrauen</translation>
    </message>
    <message>
        <source>Tell apt which versions later upgrades may take</source>
        <translation>apt vorgeben, welche Versionen spätere Upgrades wählen dürfen</translation>
    </message>
    <message>
        <source>Add a repository that the packages come from</source>
        <translation>Ein Repository hinzufügen, aus dem die Pakete kommen</translation>
    </message>
    <message>
        <source>Update the package lists</source>
        <translation>Die Paketlisten aktualisieren</translation>
    </message>
    <message>
        <source>The package manager was not asked, so the package names are those that the catalog expects.</source>
        <translation>Die Paketverwaltung wurde nicht abgefragt, daher sind die Paketnamen die laut Katalog erwarteten.</translation>
    </message>
    <message>
        <source>Make sure that the package manager plans no other changes than these</source>
        <translation>Sicherstellen, dass die Paketverwaltung keine anderen Änderungen als diese plant</translation>
    </message>
    <message>
        <source>%1 cannot be met in line %2: %3</source>
        <translation>Zeile %2 von %1 lässt sich nicht erfüllen: %3</translation>
    </message>
    <message>
        <source>Correct that line, use the mirror that the file was exported with, or export it again.</source>
        <translation>Korrigieren Sie diese Zeile, verwenden Sie den Spiegel, mit dem die Datei exportiert wurde, oder exportieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>The %1 in %2 is not the one that %3 pins.</source>
        <translation>%1 in %2 ist nicht das, was %3 fixiert.</translation>
    </message>
    <message>
        <source>It lacks the static libraries.</source>
        <translation>Ihm fehlen die statischen Bibliotheken.</translation>
    </message>
    <message>
        <source>It came from downloads with other checksums.</source>
        <translation>Es stammt aus Downloads mit anderen Prüfsummen.</translation>
    </message>
    <message>
        <source>This machine is %1.</source>
        <translation>Dieser Rechner hat die Architektur %1.</translation>
    </message>
    <message>
        <source>This set has no such component.</source>
        <translation>Diese Kombination hat keine solche Komponente.</translation>
    </message>
    <message>
        <source>%1 has no checksum for %2, which is part of this set.</source>
        <translation>%1 hat keine Prüfsumme für %2, das zu dieser Kombination gehört.</translation>
    </message>
    <message>
        <source>Use the mirror that the file was exported with, or export it again.</source>
        <translation>Verwenden Sie den Spiegel, mit dem die Datei exportiert wurde, oder exportieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>The mirror&apos;s %1 has the checksum %2.</source>
        <translation>%1 hat auf dem Spiegel die Prüfsumme %2.</translation>
    </message>
    <message>
        <source>%1 asks in line %2 for: %3</source>
        <translation>%1 verlangt in Zeile %2: %3</translation>
    </message>
    <message>
        <source>CUDA Toolkit licence</source>
        <translation>Lizenz des CUDA Toolkits</translation>
    </message>
    <message>
        <source>%1 is not there, so only the record of %2 goes. If it is on a disk that is not mounted, mount that first.</source>
        <translation>%1 ist nicht vorhanden, daher wird nur der Eintrag für %2 entfernt. Liegt es auf einem nicht eingehängten Datenträger, hängen Sie diesen zuerst ein.</translation>
    </message>
    <message>
        <source>Some folders in %1 cannot be written to. Make them writable first.</source>
        <translation>Einige Ordner in %1 sind nicht beschreibbar. Machen Sie sie zuerst beschreibbar.</translation>
    </message>
    <message>
        <source>Delete its record</source>
        <translation>Den zugehörigen Eintrag löschen</translation>
    </message>
    <message>
        <source>Root does not run %1, because other users can change it. Run it as its owner.</source>
        <translation>root führt %1 nicht aus, weil andere Benutzer es ändern können. Führen Sie es als sein Eigentümer aus.</translation>
    </message>
    <message>
        <source>Run the uninstaller that came with %1</source>
        <translation>Das mit %1 gelieferte Deinstallationsprogramm ausführen</translation>
    </message>
    <message>
        <source>The wizard cannot tell which files in %1 are those of %2.</source>
        <translation>Der Assistent kann nicht erkennen, welche Dateien in %1 zu %2 gehören.</translation>
    </message>
    <message>
        <source>Delete the files yourself, then uninstall again. To keep them, delete the record %1.</source>
        <translation>Löschen Sie die Dateien selbst und deinstallieren Sie dann erneut. Um sie zu behalten, löschen Sie den Eintrag %1.</translation>
    </message>
    <message>
        <source>Delete the files of %1, which were copied by hand</source>
        <translation>Die von Hand kopierten Dateien von %1 löschen</translation>
    </message>
    <message>
        <source>Delete their folder</source>
        <translation>Deren Ordner löschen</translation>
    </message>
    <message>
        <source>Remove the packages, by their exact names</source>
        <translation>Die Pakete anhand ihrer genauen Namen entfernen</translation>
    </message>
    <message>
        <source>Delete the folders of %1, where they are empty</source>
        <translation>Die Ordner von %1 löschen, sofern sie leer sind</translation>
    </message>
    <message>
        <source>Let update-alternatives forget %1</source>
        <translation>%1 aus update-alternatives austragen</translation>
    </message>
    <message>
        <source>Leave the default link as planned</source>
        <translation>Den Standard-Link wie geplant hinterlassen</translation>
    </message>
    <message>
        <source>Remove everything</source>
        <translation>Alles entfernen</translation>
    </message>
    <message>
        <source>Uninstall %1</source>
        <translation>%1 deinstallieren</translation>
    </message>
    <message>
        <source>Delete the repositories, keys and settings that were added for them</source>
        <translation>Die dafür hinzugefügten Repositorys, Schlüssel und Einstellungen löschen</translation>
    </message>
    <message>
        <source>Update the loader&apos;s list of libraries</source>
        <translation>Die Bibliotheksliste des Loaders aktualisieren</translation>
    </message>
    <message>
        <source>Delete the downloads, the package lists, unfinished builds and past benchmarks</source>
        <translation>Downloads, Paketlisten, unfertige Builds und frühere Benchmarks löschen</translation>
    </message>
    <message>
        <source>%1 is no copy of %2.</source>
        <translation>%1 ist keine Kopie von %2.</translation>
    </message>
    <message>
        <source>Replace the copy %1 by a link</source>
        <translation>Die Kopie %1 durch einen Link ersetzen</translation>
    </message>
    <message>
        <source>Link %1 to %2</source>
        <translation>%1 als Link auf %2 anlegen</translation>
    </message>
    <message>
        <source>Put nvcc on every user&apos;s PATH from the next login</source>
        <translation>nvcc ab der nächsten Anmeldung in den PATH aller Benutzer aufnehmen</translation>
    </message>
    <message>
        <source>Tell the loader about the libraries in %1</source>
        <translation>Dem Loader die Bibliotheken in %1 bekannt machen</translation>
    </message>
    <message>
        <source>%1 stays, because it has been edited.</source>
        <translation>%1 bleibt, weil es bearbeitet wurde.</translation>
    </message>
    <message>
        <source>Take nvcc off every user&apos;s PATH</source>
        <translation>nvcc aus dem PATH aller Benutzer entfernen</translation>
    </message>
    <message>
        <source>Let the loader forget %1</source>
        <translation>%1 beim Loader austragen</translation>
    </message>
    <message>
        <source>Point nvcc at %1</source>
        <translation>nvcc auf %1 einstellen</translation>
    </message>
    <message>
        <source>Make -allow-unsupported-compiler nvcc&apos;s default</source>
        <translation>-allow-unsupported-compiler zum Standard von nvcc machen</translation>
    </message>
    <message>
        <source>Disable the check of gcc&apos;s version</source>
        <translation>Die Prüfung der gcc-Version abschalten</translation>
    </message>
    <message>
        <source>Declare these functions as glibc does: %1</source>
        <translation>Diese Funktionen so deklarieren wie glibc: %1</translation>
    </message>
    <message>
        <source>Make sure that the new files overwrite nothing</source>
        <translation>Sicherstellen, dass die neuen Dateien nichts überschreiben</translation>
    </message>
    <message>
        <source>Move the headers and libraries of %1 into the toolkit</source>
        <translation>Die Header und Bibliotheken von %1 in das Toolkit verschieben</translation>
    </message>
    <message>
        <source>Remove the emptied folders</source>
        <translation>Die geleerten Ordner entfernen</translation>
    </message>
    <message>
        <source>The distribution&apos;s own toolkit has its nvcc in /usr/bin, and no link can stand for it.</source>
        <translation>Das distributionseigene Toolkit hat sein nvcc in /usr/bin, und kein Link kann dafür stehen.</translation>
    </message>
    <message>
        <source>%1 is not a link, so it is left as it is.</source>
        <translation>%1 ist kein Link und bleibt daher unverändert.</translation>
    </message>
    <message>
        <source>Remove the link to the default toolkit</source>
        <translation>Den Link auf das Standard-Toolkit entfernen</translation>
    </message>
    <message>
        <source>Make sure that its compiler runs</source>
        <translation>Sicherstellen, dass sein Compiler läuft</translation>
    </message>
    <message>
        <source>%1 is the default already</source>
        <translation>%1 ist bereits der Standard</translation>
    </message>
    <message>
        <source>%1 cannot be made the default.</source>
        <translation>%1 kann nicht zum Standard gemacht werden.</translation>
    </message>
    <message>
        <source>Unpack the Perl module that this installer no longer finds by itself</source>
        <translation>Das Perl-Modul entpacken, das dieser Installer nicht mehr selbst findet</translation>
    </message>
    <message>
        <source>Delete the installer&apos;s folder</source>
        <translation>Den Ordner des Installers löschen</translation>
    </message>
    <message>
        <source>%1 belongs to another user, which crashes NVIDIA&apos;s installer. Delete it first.</source>
        <translation>%1 gehört einem anderen Benutzer, was den NVIDIA-Installer abstürzen lässt. Löschen Sie es zuerst.</translation>
    </message>
    <message>
        <source>Create a roomy folder for NVIDIA&apos;s installer</source>
        <translation>Einen Ordner mit genug Platz für den NVIDIA-Installer anlegen</translation>
    </message>
    <message>
        <source>Hand it to a user who cannot change the system</source>
        <translation>Ihn einem Benutzer übergeben, der das System nicht ändern kann</translation>
    </message>
    <message>
        <source>Put %1 within its reach</source>
        <translation>%1 für den Installer erreichbar machen</translation>
    </message>
    <message>
        <source>Run NVIDIA&apos;s installer for the toolkit alone, without its driver</source>
        <translation>Den NVIDIA-Installer nur für das Toolkit ausführen, ohne dessen Treiber</translation>
    </message>
    <message>
        <source>Make sure that it has made a toolkit</source>
        <translation>Sicherstellen, dass er ein Toolkit angelegt hat</translation>
    </message>
    <message>
        <source>Apply the patch %1</source>
        <translation>Den Patch %1 anwenden</translation>
    </message>
    <message>
        <source>Write the toolkit&apos;s real place into its scripts</source>
        <translation>Den tatsächlichen Ort des Toolkits in dessen Skripte eintragen</translation>
    </message>
    <message>
        <source>Make its links relative</source>
        <translation>Dessen Links relativ machen</translation>
    </message>
    <message>
        <source>Delete NVIDIA&apos;s notes on the install, as the wizard keeps its own</source>
        <translation>NVIDIAs Aufzeichnungen zur Installation löschen, da der Assistent eigene führt</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s installer for CUDA %1 needs %2, which this system lacks.</source>
        <translation>Der NVIDIA-Installer für CUDA %1 braucht %2, was auf diesem System fehlt.</translation>
    </message>
    <message>
        <source>Install that with the package manager, or take a release from 11.4.2 on from the archives.</source>
        <translation>Installieren Sie das über die Paketverwaltung, oder nehmen Sie eine Version ab 11.4.2 aus den Archiven.</translation>
    </message>
    <message>
        <source>%1 exists but holds no toolkit. It is kept as %2.</source>
        <translation>%1 existiert, enthält aber kein Toolkit. Es wird als %2 aufbewahrt.</translation>
    </message>
    <message>
        <source>Move the files that are in the way aside</source>
        <translation>Die Dateien beiseiteschieben, die im Weg sind</translation>
    </message>
    <message>
        <source>Give the toolkit a second path, from which nvcc can run</source>
        <translation>Dem Toolkit einen zweiten Pfad geben, aus dem nvcc laufen kann</translation>
    </message>
    <message>
        <source>Let the libraries be found under both usual names</source>
        <translation>Die Bibliotheken unter beiden üblichen Namen auffindbar machen</translation>
    </message>
    <message>
        <source>State the version where tools look for it</source>
        <translation>Die Version dort hinterlegen, wo Programme sie suchen</translation>
    </message>
    <message>
        <source>Put %1 in place</source>
        <translation>%1 an seinen Zielort bringen</translation>
    </message>
    <message>
        <source>Let libcuda be found under the name that cuDNN 8 opens</source>
        <translation>libcuda unter dem Namen auffindbar machen, den cuDNN 8 öffnet</translation>
    </message>
    <message>
        <source>Nothing to repair inside Linux</source>
        <translation>Unter Linux ist nichts zu reparieren</translation>
    </message>
    <message>
        <source>Repair libcuda inside Linux</source>
        <translation>libcuda unter Linux reparieren</translation>
    </message>
    <message>
        <source>ldconfig will go on saying that libcuda.so.1 is not a symbolic link. That does no harm; only the repair in Windows ends it.</source>
        <translation>ldconfig wird weiterhin melden, dass libcuda.so.1 kein symbolischer Link ist. Das ist harmlos; nur die Reparatur in Windows stellt es ab.</translation>
    </message>
    <message>
        <source>cuDNN needs zlib, which this system lacks. Install it with the package manager.</source>
        <translation>cuDNN braucht zlib, das auf diesem System fehlt. Installieren Sie es über die Paketverwaltung.</translation>
    </message>
    <message>
        <source>The server cannot be reached, so the choice is among the releases in the cache.</source>
        <translation>Der Server ist nicht erreichbar, daher stehen nur die Versionen im Cache zur Wahl.</translation>
    </message>
    <message>
        <source>%1 holds CUDA %2, not %3.</source>
        <translation>%1 enthält CUDA %2, nicht %3.</translation>
    </message>
    <message>
        <source>%1 holds cuDNN %2, not %3.</source>
        <translation>%1 enthält cuDNN %2, nicht %3.</translation>
    </message>
    <message>
        <source>No set of versions fits.</source>
        <translation>Keine Kombination von Versionen passt.</translation>
    </message>
    <message>
        <source>Pass</source>
        <extracomment>A column that says whether a convolution went forward or backward.</extracomment>
        <translation>Durchlauf</translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation>Benchmark</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Of the peak</source>
        <translation>Anteil an der Spitze</translation>
    </message>
    <message>
        <source>Report of CUDA Wizard %1</source>
        <translation>Bericht von CUDA Wizard %1</translation>
    </message>
    <message>
        <source>That could mean more than one install.</source>
        <translation>Damit könnte mehr als eine Installation gemeint sein.</translation>
    </message>
    <message>
        <source>The wizard has no record of %1 there, and finds none.</source>
        <translation>Der Assistent hat dort keinen Eintrag für %1 und findet es auch nicht.</translation>
    </message>
    <message>
        <source>It finds: %1</source>
        <translation>Er findet: %1</translation>
    </message>
    <message>
        <source>The wizard cannot remove %1.</source>
        <translation>Der Assistent kann %1 nicht entfernen.</translation>
    </message>
    <message>
        <source>Nothing to remove</source>
        <translation>Nichts zu entfernen</translation>
    </message>
    <message>
        <source>The driver is removed, and nothing blocks nouveau. The old module stays loaded until the machine restarts.</source>
        <translation>Der Treiber ist entfernt, und nichts sperrt nouveau. Das alte Modul bleibt bis zum Neustart des Rechners geladen.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s installer cannot run beside a desktop. The machine will start in text mode, install the driver, which takes some minutes, and restart once more by itself. If that fails, it puts everything back.</source>
        <translation>Der NVIDIA-Installer kann nicht neben einem Desktop laufen. Der Rechner startet im Textmodus, installiert den Treiber, was einige Minuten dauert, und startet von selbst noch einmal neu. Schlägt das fehl, wird alles wiederhergestellt.</translation>
    </message>
    <message>
        <source>Secure Boot has to be told to trust the module. A blue screen comes up before Linux starts: press a key, choose Enroll MOK, Continue and Yes, type the one-time password, and choose Reboot. Write the password down now.</source>
        <translation>Secure Boot muss angewiesen werden, dem Modul zu vertrauen. Vor dem Start von Linux erscheint ein blauer Bildschirm: Drücken Sie eine Taste, wählen Sie „Enroll MOK“, „Continue“ und „Yes“, geben Sie das Einmalpasswort ein und wählen Sie „Reboot“. Notieren Sie sich das Passwort jetzt.</translation>
    </message>
    <message>
        <source>The driver change did not get through, and was rolled back while the machine started.</source>
        <translation>Die Treiberänderung ist nicht gelungen und wurde beim Start des Rechners zurückgenommen.</translation>
    </message>
    <message>
        <source>The full log is %1.</source>
        <translation>Das vollständige Protokoll steht in %1.</translation>
    </message>
    <message>
        <source>Root does not act on %1, because other users can write to it.</source>
        <translation>root handelt nicht auf Grundlage von %1, weil andere Benutzer dort schreiben können.</translation>
    </message>
    <message>
        <source>Run the wizard as the user who owns it, or check it and hand it to root.</source>
        <translation>Führen Sie den Assistenten als dessen Eigentümer aus, oder prüfen Sie es und übergeben Sie es an root.</translation>
    </message>
    <message>
        <source>Repair that file, or move it away to make the wizard forget what it recorded.</source>
        <translation>Reparieren Sie diese Datei, oder verschieben Sie sie, damit der Assistent das darin Vermerkte vergisst.</translation>
    </message>
    <message>
        <source>Leave that option out to work on this machine.</source>
        <translation>Lassen Sie diese Option weg, um an diesem Rechner zu arbeiten.</translation>
    </message>
    <message>
        <source>The driver change that is waiting for a restart</source>
        <translation>Die Treiberänderung, die auf einen Neustart wartet</translation>
    </message>
    <message>
        <source>A driver change is waiting for a restart.</source>
        <translation>Eine Treiberänderung wartet auf einen Neustart.</translation>
    </message>
    <message>
        <source>An earlier run was cut off.</source>
        <translation>Ein früherer Vorgang wurde unterbrochen.</translation>
    </message>
    <message>
        <source>nvcc is on the PATH from your next login.</source>
        <translation>nvcc ist ab Ihrer nächsten Anmeldung im PATH.</translation>
    </message>
    <message>
        <source>%1 is not a folder.</source>
        <translation>%1 ist kein Ordner.</translation>
    </message>
    <message>
        <source>%1 is neither a Python nor an environment that has one.</source>
        <translation>%1 ist weder ein Python noch eine Umgebung, die eines enthält.</translation>
    </message>
    <message>
        <source>That run was: %1</source>
        <translation>Jener Vorgang war: %1</translation>
    </message>
    <message>
        <source>Undo the last change</source>
        <translation>Letzte Änderung rückgängig machen</translation>
    </message>
    <message>
        <source>There is nothing to undo: the wizard has made no change here.</source>
        <translation>Es gibt nichts rückgängig zu machen: Der Assistent hat hier nichts geändert.</translation>
    </message>
    <message>
        <source>The last change was final, and cannot be undone.</source>
        <translation>Die letzte Änderung war endgültig und lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Install again instead. Downloads that are still in the cache are not fetched again.</source>
        <translation>Installieren Sie stattdessen erneut. Downloads, die noch im Cache liegen, werden nicht noch einmal abgerufen.</translation>
    </message>
    <message>
        <source>The last change was made in %1, not in %2.</source>
        <translation>Die letzte Änderung erfolgte in %1, nicht in %2.</translation>
    </message>
    <message>
        <source>The driver that is loaded now stays in use until the next restart. Restart soon afterwards.</source>
        <translation>Der jetzt geladene Treiber bleibt bis zum nächsten Neustart in Gebrauch. Starten Sie bald danach neu.</translation>
    </message>
    <message>
        <source>Clear up after a run that was cut off</source>
        <translation>Einen unterbrochenen Vorgang bereinigen</translation>
    </message>
    <message>
        <source>Carry on with the build that was cut off</source>
        <translation>Den unterbrochenen Build fortsetzen</translation>
    </message>
    <message>
        <source>There is no driver to upgrade.</source>
        <translation>Es gibt keinen Treiber zum Aktualisieren.</translation>
    </message>
    <message>
        <source>The wizard has no %1 in %2 to upgrade.</source>
        <translation>Der Assistent hat in %2 kein %1 zum Aktualisieren.</translation>
    </message>
    <message>
        <source>There is no toolkit in %1 to upgrade.</source>
        <translation>In %1 gibt es kein Toolkit zum Aktualisieren.</translation>
    </message>
    <message>
        <source>CUDA %1 cannot compile for the %2.</source>
        <translation>CUDA %1 kann nicht für die %2 kompilieren.</translation>
    </message>
    <message>
        <source>No temporary file can be written in %1.</source>
        <translation>In %1 kann keine temporäre Datei geschrieben werden.</translation>
    </message>
    <message>
        <source>nvcc hung, and was stopped.</source>
        <translation>nvcc hing und wurde beendet.</translation>
    </message>
    <message>
        <source>nvcc could not build a kernel: %1</source>
        <translation>nvcc konnte keinen CUDA-Kernel bauen: %1</translation>
    </message>
    <message>
        <source>nvcc built a kernel for its default GPU.</source>
        <translation>nvcc hat einen CUDA-Kernel für seine Standard-GPU gebaut.</translation>
    </message>
    <message>
        <source>nvcc built a kernel for %1.</source>
        <translation>nvcc hat einen CUDA-Kernel für %1 gebaut.</translation>
    </message>
    <message>
        <source>The kernel, the libraries and the settings: this saved machine does not record them.</source>
        <translation>Kernel, Bibliotheken und Einstellungen: Die gespeicherten Rechnerdaten enthalten sie nicht.</translation>
    </message>
    <message>
        <source>The variables of a new terminal: the login shell did not answer.</source>
        <translation>Die Variablen eines neuen Terminals: Die Login-Shell hat nicht geantwortet.</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Nothing was found that keeps the GPU from working.</source>
        <translation>Es wurde nichts gefunden, was die GPU am Arbeiten hindert.</translation>
    </message>
    <message>
        <source>No error was found, but not everything could be checked.</source>
        <translation>Es wurde kein Fehler gefunden, aber nicht alles konnte geprüft werden.</translation>
    </message>
    <message>
        <source>It is in LD_PRELOAD, from no start-up file that the wizard reads.</source>
        <translation>Sie steht in LD_PRELOAD, jedoch aus keiner Startdatei, die der Assistent liest.</translation>
    </message>
    <message>
        <source>That folder belongs to the program that loads it.</source>
        <translation>Dieser Ordner gehört zu dem Programm, das sie verwendet.</translation>
    </message>
    <message>
        <source>That folder is in LD_LIBRARY_PATH, from no start-up file that the wizard reads.</source>
        <translation>Dieser Ordner steht in LD_LIBRARY_PATH, jedoch aus keiner Startdatei, die der Assistent liest.</translation>
    </message>
    <message>
        <source>It is in the loader&apos;s cache.</source>
        <translation>Sie steht im Cache des Loaders.</translation>
    </message>
    <message>
        <source>That folder is one of the system&apos;s.</source>
        <translation>Dieser Ordner ist ein Systemordner.</translation>
    </message>
    <message>
        <source>It is the first on the PATH.</source>
        <translation>Es ist das erste im PATH.</translation>
    </message>
    <message>
        <source>a new terminal</source>
        <translation>einem neuen Terminal</translation>
    </message>
    <message>
        <source>this session</source>
        <translation>dieser Sitzung</translation>
    </message>
    <message>
        <source>Toolkit</source>
        <translation>Toolkit</translation>
    </message>
    <message>
        <source>%1 at most, as nvidia-smi shows for driver %2</source>
        <translation>höchstens %1, wie nvidia-smi für Treiber %2 anzeigt</translation>
    </message>
    <message>
        <source>%1, as the nvcc in %2 shows</source>
        <translation>%1, wie das nvcc in %2 anzeigt</translation>
    </message>
    <message>
        <source>%1, with which %2 was built</source>
        <translation>%1, womit %2 gebaut wurde</translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <translation>%1, verwendet in %2</translation>
    </message>
    <message>
        <source>It hides %1.</source>
        <translation>Verdeckt wird %1.</translation>
    </message>
    <message>
        <source>%1 has &quot;%2&quot; from no start-up file that the wizard reads.</source>
        <translation>%1 enthält „%2“, jedoch aus keiner Startdatei, die der Assistent liest.</translation>
    </message>
    <message>
        <source>The cuDNN in %1 was copied without its links, so each library is there several times. That wastes %2, makes ldconfig complain, and can load one library twice.</source>
        <translation>Das cuDNN in %1 wurde ohne seine Links kopiert, daher ist jede Bibliothek mehrfach vorhanden. Das verschwendet %2, führt zu Warnungen von ldconfig und kann eine Bibliothek doppelt laden.</translation>
    </message>
    <message>
        <source>%1 is a plain file beside its original.</source>
        <translation>%1 ist eine gewöhnliche Datei neben ihrem Original.</translation>
    </message>
    <message>
        <source>Replace the copies by links, and run: sudo ldconfig</source>
        <translation>Ersetzen Sie die Kopien durch Links und führen Sie aus: sudo ldconfig</translation>
    </message>
    <message>
        <source>Whether the parts of %1 that come from other folders are of its version.</source>
        <translation>Ob die Teile von %1, die aus anderen Ordnern kommen, dieselbe Version haben.</translation>
    </message>
    <message>
        <source>The cuDNN %1 in %2 finds parts of cuDNN %3. If it loads one, its first convolution fails with SUBLIBRARY_VERSION_MISMATCH.</source>
        <translation>cuDNN %1 in %2 findet Teile von cuDNN %3. Lädt es einen davon, schlägt seine erste Faltung mit SUBLIBRARY_VERSION_MISMATCH fehl.</translation>
    </message>
    <message>
        <source>Delete the files of the other version, and run: sudo ldconfig</source>
        <translation>Löschen Sie die Dateien der anderen Version und führen Sie aus: sudo ldconfig</translation>
    </message>
    <message>
        <source>Install that environment&apos;s nvidia-cudnn package again, with pip&apos;s --force-reinstall.</source>
        <translation>Installieren Sie das Paket nvidia-cudnn dieser Umgebung erneut, mit der pip-Option --force-reinstall.</translation>
    </message>
    <message>
        <source>%1 is really a cuDNN of another major version. One cannot stand in for another, as their parts and functions differ.</source>
        <translation>%1 ist in Wirklichkeit ein cuDNN einer anderen Hauptversion. Eines kann das andere nicht ersetzen, da sich ihre Teile und Funktionen unterscheiden.</translation>
    </message>
    <message>
        <source>The cuDNN in %1 lacks some of its parts, so it loads and then aborts at its first convolution.</source>
        <translation>Dem cuDNN in %1 fehlen einige Teile, daher lässt es sich laden, bricht aber bei der ersten Faltung ab.</translation>
    </message>
    <message>
        <source>The loader finds no %1.</source>
        <translation>Der Loader findet %1 nicht.</translation>
    </message>
    <message>
        <source>%1 in %2 needs cuDNN %3, and cannot find it.</source>
        <translation>%1 in %2 braucht cuDNN %3 und findet es nicht.</translation>
    </message>
    <message>
        <source>There is %1.</source>
        <translation>Vorhanden ist %1.</translation>
    </message>
    <message>
        <source>cuDNN %1 loads zlib, which is not installed.</source>
        <translation>cuDNN %1 lädt zlib, das nicht installiert ist.</translation>
    </message>
    <message>
        <source>The driver has been installed both from a .run file and from packages. Neither knows of the other&apos;s files, so they overwrite each other.</source>
        <translation>Der Treiber wurde sowohl aus einer .run-Datei als auch aus Paketen installiert. Keine Installation kennt die Dateien der anderen, daher überschreiben sie sich gegenseitig.</translation>
    </message>
    <message>
        <source>Run &quot;sudo nvidia-uninstall&quot;, install those packages again, and restart.</source>
        <translation>Führen Sie „sudo nvidia-uninstall“ aus, installieren Sie diese Pakete erneut und starten Sie neu.</translation>
    </message>
    <message>
        <source>The toolkit in %1 has been installed both from a .run file and from packages.</source>
        <translation>Das Toolkit in %1 wurde sowohl aus einer .run-Datei als auch aus Paketen installiert.</translation>
    </message>
    <message>
        <source>Run &quot;sudo %1&quot;, and install those packages again.</source>
        <translation>Führen Sie „sudo %1“ aus und installieren Sie diese Pakete erneut.</translation>
    </message>
    <message>
        <source>Whether the driver&apos;s packages belong together: they cannot be listed.</source>
        <translation>Ob die Treiberpakete zusammengehören: Sie lassen sich nicht auflisten.</translation>
    </message>
    <message>
        <source>Not set up: %1</source>
        <translation>Nicht eingerichtet: %1</translation>
    </message>
    <message>
        <source>The driver&apos;s packages are of different versions, as happens with two repositories or branches.</source>
        <translation>Die Treiberpakete haben unterschiedliche Versionen, wie es bei zwei Repositorys oder Zweigen vorkommt.</translation>
    </message>
    <message>
        <source>The installation of the driver&apos;s packages was not finished.</source>
        <translation>Die Installation der Treiberpakete wurde nicht abgeschlossen.</translation>
    </message>
    <message>
        <source>Loaded: %1, by /proc/driver/nvidia/version</source>
        <translation>Geladen: %1, laut /proc/driver/nvidia/version</translation>
    </message>
    <message>
        <source>On disk: %1, in %2</source>
        <translation>Auf dem Datenträger: %1, in %2</translation>
    </message>
    <message>
        <source>Library: %1, in %2</source>
        <translation>Bibliothek: %1, in %2</translation>
    </message>
    <message>
        <source>The driver&apos;s files on the disk are of different versions, so an upgrade was left half done. A restart will not help.</source>
        <translation>Die Treiberdateien auf dem Datenträger haben unterschiedliche Versionen, ein Upgrade ist also halb fertig geblieben. Ein Neustart hilft nicht.</translation>
    </message>
    <message>
        <source>The driver&apos;s libraries are %1, but the module of %2 is still in the kernel. This happens when an upgrade replaces the driver while it runs.</source>
        <translation>Die Bibliotheken des Treibers haben Version %1, im Kernel ist aber noch das Modul von %2. Das passiert, wenn ein Upgrade den Treiber im laufenden Betrieb ersetzt.</translation>
    </message>
    <message>
        <source>Take the driver&apos;s libraries out of the image, so that the host&apos;s are used, and start the container again.</source>
        <translation>Entfernen Sie die Bibliotheken des Treibers aus dem Image, damit die des Hosts verwendet werden, und starten Sie den Container neu.</translation>
    </message>
    <message>
        <source>Driver %1 is installed, but its module is not loaded.</source>
        <translation>Treiber %1 ist installiert, aber sein Modul ist nicht geladen.</translation>
    </message>
    <message>
        <source>There is no /proc/driver/nvidia/version.</source>
        <translation>/proc/driver/nvidia/version ist nicht vorhanden.</translation>
    </message>
    <message>
        <source>CUDA needs /dev/nvidia-uvm, which nvidia-smi does not, and it is missing.</source>
        <translation>Anders als nvidia-smi braucht CUDA /dev/nvidia-uvm, und das fehlt.</translation>
    </message>
    <message>
        <source>nvidia-modprobe, which would make it, is not installed.</source>
        <translation>nvidia-modprobe, das es anlegen würde, ist nicht installiert.</translation>
    </message>
    <message>
        <source>The machine has slept while a program held the GPU, which has left nvidia-uvm unusable.</source>
        <translation>Der Rechner war im Energiesparmodus, während ein Programm die GPU belegte; seitdem ist nvidia-uvm unbrauchbar.</translation>
    </message>
    <message>
        <source>Whether nvidia-uvm has survived the machine&apos;s sleep: the driver was not started.</source>
        <translation>Ob nvidia-uvm den Energiesparmodus überstanden hat: Der Treiber wurde nicht gestartet.</translation>
    </message>
    <message>
        <source>There is no /usr/bin/nv-fabricmanager.</source>
        <translation>/usr/bin/nv-fabricmanager ist nicht vorhanden.</translation>
    </message>
    <message>
        <source>%1 is %2, and the driver is %3.</source>
        <translation>%1 hat Version %2, der Treiber %3.</translation>
    </message>
    <message>
        <source>The GPUs are joined by an NVSwitch, which needs a running Fabric Manager of the driver&apos;s very version.</source>
        <translation>Die GPUs sind über einen NVSwitch verbunden, der einen laufenden Fabric Manager in genau der Version des Treibers braucht.</translation>
    </message>
    <message>
        <source>Delete the link %1.</source>
        <translation>Löschen Sie den Link %1.</translation>
    </message>
    <message>
        <source>Take %1 out of the loader&apos;s settings, and run: sudo ldconfig</source>
        <translation>Entfernen Sie %1 aus den Einstellungen des Loaders und führen Sie aus: sudo ldconfig</translation>
    </message>
    <message>
        <source>Take %1 out of that line, and open a new terminal.</source>
        <translation>Entfernen Sie %1 aus dieser Zeile und öffnen Sie ein neues Terminal.</translation>
    </message>
    <message>
        <source>Take %1 out of that variable. If a new terminal has it too, look for it in what your start-up files run.</source>
        <translation>Entfernen Sie %1 aus dieser Variablen. Ist es auch in einem neuen Terminal enthalten, suchen Sie in dem danach, was Ihre Startdateien ausführen.</translation>
    </message>
    <message>
        <source>Programs load the toolkit&apos;s stub instead of the driver&apos;s libcuda. The stub is for linking only, and answers every call with error 34.</source>
        <translation>Programme laden den Stub des Toolkits statt der libcuda des Treibers. Der Stub dient nur zum Linken und beantwortet jeden Aufruf mit Fehler 34.</translation>
    </message>
    <message>
        <source>Programs that open libcuda.so, as cuDNN 8 does, get the toolkit&apos;s stub instead of the driver. The stub is for linking only.</source>
        <translation>Programme, die wie cuDNN 8 libcuda.so öffnen, erhalten den Stub des Toolkits statt des Treibers. Der Stub dient nur zum Linken.</translation>
    </message>
    <message>
        <source>Programs load a forward-compatibility libcuda that is older than the driver, and so cannot start it.</source>
        <translation>Programme laden eine libcuda für Vorwärtskompatibilität, die älter ist als der Treiber und ihn daher nicht starten kann.</translation>
    </message>
    <message>
        <source>Programs load a forward-compatibility libcuda, which works only on data centre GPUs. Here it gives error 804.</source>
        <translation>Programme laden eine libcuda für Vorwärtskompatibilität, die nur auf Rechenzentrums-GPUs funktioniert. Hier liefert sie Fehler 804.</translation>
    </message>
    <message>
        <source>The module in the kernel is %1.</source>
        <translation>Das Modul im Kernel hat Version %1.</translation>
    </message>
    <message>
        <source>The driver runs, but programs cannot find its library for CUDA.</source>
        <translation>Der Treiber läuft, aber Programme finden seine Bibliothek für CUDA nicht.</translation>
    </message>
    <message>
        <source>The loader finds no libcuda.so.1.</source>
        <translation>Der Loader findet libcuda.so.1 nicht.</translation>
    </message>
    <message>
        <source>%1/libcuda.so.1 is a plain file.</source>
        <translation>%1/libcuda.so.1 ist eine gewöhnliche Datei.</translation>
    </message>
    <message>
        <source>ldconfig says that libcuda.so.1 is not a symbolic link. That does no harm, as libcuda.so can be found.</source>
        <translation>ldconfig meldet, dass libcuda.so.1 kein symbolischer Link ist. Das ist harmlos, da libcuda.so gefunden wird.</translation>
    </message>
    <message>
        <source>To end the complaint, run the output of &quot;cuda-wizard repair-wsl --script&quot; in Windows.</source>
        <translation>Um die Meldung abzustellen, führen Sie die Ausgabe von „cuda-wizard repair-wsl --script“ in Windows aus.</translation>
    </message>
    <message>
        <source>Windows gives WSL2 copies of libcuda where there should be links, so the name libcuda.so cannot be opened. Some builds of cuDNN 8 need it.</source>
        <translation>Windows gibt WSL2 Kopien von libcuda, wo Links sein sollten, daher lässt sich der Name libcuda.so nicht öffnen. Einige Builds von cuDNN 8 brauchen ihn.</translation>
    </message>
    <message>
        <source>Link libcuda.so in %1, and run: sudo ldconfig</source>
        <translation>Legen Sie in %1 den Link libcuda.so an und führen Sie aus: sudo ldconfig</translation>
    </message>
    <message>
        <source>Whether the UUID in %1 is that of a GPU: the driver was not started with it.</source>
        <translation>Ob die UUID in %1 zu einer GPU gehört: Der Treiber wurde nicht damit gestartet.</translation>
    </message>
    <message>
        <source>%1 names no GPU, so it hides them all from CUDA. nvidia-smi ignores it, and lists them anyway.</source>
        <translation>%1 nennt keine GPU und verbirgt daher alle vor CUDA. nvidia-smi ignoriert die Variable und listet sie trotzdem auf.</translation>
    </message>
    <message>
        <source>The job scheduler has set it. Ask that for a GPU.</source>
        <translation>Der Job-Scheduler hat die Variable gesetzt. Fordern Sie dort eine GPU an.</translation>
    </message>
    <message>
        <source>Unset it, or give it a number from 0 to %1.</source>
        <translation>Entfernen Sie die Variable oder setzen Sie sie auf eine Zahl von 0 bis %1.</translation>
    </message>
    <message>
        <source>Other programs have taken the memory of %1. cuDNN then fails with an internal error, as if it were broken.</source>
        <translation>Andere Programme haben den Speicher von %1 belegt. cuDNN scheitert dann mit einem internen Fehler, als wäre es defekt.</translation>
    </message>
    <message>
        <source>Not even a context fits.</source>
        <translation>Nicht einmal ein Kontext hat Platz.</translation>
    </message>
    <message>
        <source>%1 of %2 are free.</source>
        <translation>%1 von %2 sind frei.</translation>
    </message>
    <message>
        <source>End the programs that nvidia-smi lists. TF_FORCE_GPU_ALLOW_GROWTH=true keeps TensorFlow from taking it all, and XLA_PYTHON_CLIENT_PREALLOCATE=false JAX.</source>
        <translation>Beenden Sie die Programme, die nvidia-smi auflistet. TF_FORCE_GPU_ALLOW_GROWTH=true hindert TensorFlow daran, alles zu belegen; für JAX leistet das XLA_PYTHON_CLIENT_PREALLOCATE=false.</translation>
    </message>
    <message>
        <source>Whether the driver starts, and how much of the GPU&apos;s memory is free: it was not started.</source>
        <translation>Ob der Treiber startet und wie viel GPU-Speicher frei ist: Er wurde nicht gestartet.</translation>
    </message>
    <message>
        <source>The driver does not start, for a cause that the files do not show.</source>
        <translation>Der Treiber startet nicht, und die Dateien lassen die Ursache nicht erkennen.</translation>
    </message>
    <message>
        <source>Start the container again: a reload of the host&apos;s systemd takes its GPUs away.</source>
        <translation>Starten Sie den Container neu: Ein Neuladen von systemd auf dem Host entzieht ihm die GPUs.</translation>
    </message>
    <message>
        <source>Restart. If that does not help, look for lines with NVRM in &quot;sudo dmesg&quot;.</source>
        <translation>Starten Sie neu. Hilft das nicht, suchen Sie in „sudo dmesg“ nach Zeilen mit NVRM.</translation>
    </message>
    <message>
        <source>%1 was installed for the CPU, and no driver or toolkit can make it use the GPU.</source>
        <translation>%1 wurde für die CPU installiert, und kein Treiber und kein Toolkit bringt es dazu, die GPU zu nutzen.</translation>
    </message>
    <message>
        <source>There is no jax_cuda plug-in beside it.</source>
        <translation>Daneben liegt kein Plug-in jax_cuda.</translation>
    </message>
    <message>
        <source>Its own files say that it was built without CUDA.</source>
        <translation>Laut seinen eigenen Dateien wurde es ohne CUDA gebaut.</translation>
    </message>
    <message>
        <source>There are no nvidia wheels beside it, and no toolkit.</source>
        <translation>Daneben liegen keine nvidia-Wheels, und es gibt kein Toolkit.</translation>
    </message>
    <message>
        <source>%1 has a CUDA plug-in of another version, which does not start. It then falls back to the CPU.</source>
        <translation>%1 hat ein CUDA-Plug-in einer anderen Version, das nicht startet. Es weicht dann auf die CPU aus.</translation>
    </message>
    <message>
        <source>%1 is a release that does not find the CUDA libraries that pip has installed for it, and then uses the CPU.</source>
        <translation>%1 ist eine Version, die die von pip dafür installierten CUDA-Bibliotheken nicht findet und dann die CPU nutzt.</translation>
    </message>
    <message>
        <source>%1/tensorflow has no links to them.</source>
        <translation>%1/tensorflow enthält keine Links auf sie.</translation>
    </message>
    <message>
        <source>%1 needs CUDA %2, which is installed but not on the loader&apos;s path.</source>
        <translation>%1 braucht CUDA %2, das installiert ist, aber nicht im Suchpfad des Loaders liegt.</translation>
    </message>
    <message>
        <source>%1 was built for CUDA %2. It asks for those libraries by name, so neither an older nor a newer toolkit serves.</source>
        <translation>%1 wurde für CUDA %2 gebaut. Es fordert diese Bibliotheken namentlich an, daher hilft weder ein älteres noch ein neueres Toolkit.</translation>
    </message>
    <message>
        <source>CUDA %1 is in %2.</source>
        <translation>CUDA %1 liegt in %2.</translation>
    </message>
    <message>
        <source>Before you start it, run: eval &quot;$(cuda-wizard env --cuda %1)&quot;</source>
        <translation>Führen Sie vor dem Start aus: eval &quot;$(cuda-wizard env --cuda %1)&quot;</translation>
    </message>
    <message>
        <source>%1 has no code for the %2. It reports the GPU as available, and then fails. A newer toolkit does not change that.</source>
        <translation>%1 hat keinen Code für die %2. Es meldet die GPU als verfügbar und scheitert dann. Ein neueres Toolkit ändert daran nichts.</translation>
    </message>
    <message>
        <source>It was built with CUDA %1, and the GPU has compute capability %2.</source>
        <translation>Es wurde mit CUDA %1 gebaut, und die GPU hat Compute Capability %2.</translation>
    </message>
    <message>
        <source>%1 loads an older %2 than its own, from %3.</source>
        <translation>%1 lädt aus %3 eine ältere %2 als die eigene.</translation>
    </message>
    <message>
        <source>%1 loads another %2 than its own, from %3.</source>
        <translation>%1 lädt aus %3 eine andere %2 als die eigene.</translation>
    </message>
    <message>
        <source>Keep conda&apos;s CUDA and pip&apos;s in separate environments.</source>
        <translation>Halten Sie das CUDA von conda und das von pip in getrennten Umgebungen.</translation>
    </message>
    <message>
        <source>Take that folder out of the variable, at least where you use this framework. It needs none of it.</source>
        <translation>Entfernen Sie diesen Ordner aus der Variablen, zumindest dort, wo Sie dieses Framework verwenden. Es braucht nichts daraus.</translation>
    </message>
    <message>
        <source>cudnn %1, from conda</source>
        <translation>cudnn %1, von conda</translation>
    </message>
    <message>
        <source>%1 has more than one cuDNN. They replace or hide each other, as happens when frameworks share an environment.</source>
        <translation>%1 hat mehr als ein cuDNN. Sie ersetzen oder verdecken einander, wie es vorkommt, wenn sich Frameworks eine Umgebung teilen.</translation>
    </message>
    <message>
        <source>%1 finds the GPU, but training fails, as its compiler XLA finds no libdevice.</source>
        <translation>%1 findet die GPU, aber das Training schlägt fehl, da sein Compiler XLA libdevice nicht findet.</translation>
    </message>
    <message>
        <source>There is no nvvm/libdevice in its wheels, in /usr/local/cuda, or where XLA_FLAGS points.</source>
        <translation>nvvm/libdevice gibt es weder in seinen Wheels noch in /usr/local/cuda noch dort, wohin XLA_FLAGS zeigt.</translation>
    </message>
    <message>
        <source>The default Python is too new for %1, so pip will say that there is no such package.</source>
        <translation>Das Standard-Python ist zu neu für %1, daher wird pip melden, dass es kein solches Paket gibt.</translation>
    </message>
    <message>
        <source>%1 is %2, and %3 %4 takes %5 at most.</source>
        <translation>%1 hat Version %2, %3 %4 unterstützt aber höchstens %5.</translation>
    </message>
    <message>
        <source>The firmware has given the GPU no window in memory, so no driver can reach it.</source>
        <translation>Die Firmware hat der GPU keinen Adressbereich zugewiesen, daher kann kein Treiber sie erreichen.</translation>
    </message>
    <message>
        <source>/sys/bus/pci/devices/%1/resource has a range that starts at 0.</source>
        <translation>/sys/bus/pci/devices/%1/resource enthält einen Bereich, der bei 0 beginnt.</translation>
    </message>
    <message>
        <source>Switch on &quot;Above 4G Decoding&quot; in the firmware, or give the virtual machine a larger 64-bit MMIO space.</source>
        <translation>Schalten Sie in der Firmware „Above 4G Decoding“ ein, oder geben Sie der virtuellen Maschine einen größeren 64-Bit-MMIO-Bereich.</translation>
    </message>
    <message>
        <source>The %1 is reserved for a virtual machine, so this system cannot compute on it. That is usually deliberate.</source>
        <translation>Die %1 ist für eine virtuelle Maschine reserviert, daher kann dieses System nicht auf ihr rechnen. Das ist meist beabsichtigt.</translation>
    </message>
    <message>
        <source>The kernel&apos;s own driver, %1, holds the %2. It cannot run CUDA, and keeps NVIDIA&apos;s driver out.</source>
        <translation>Der kerneleigene Treiber %1 belegt die %2. Er kann kein CUDA ausführen und blockiert den NVIDIA-Treiber.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s driver is switched off, as a laptop&apos;s &quot;integrated graphics&quot; mode does.</source>
        <translation>Der NVIDIA-Treiber ist abgeschaltet, wie es bei Laptops im Modus „integrierte Grafik“ geschieht.</translation>
    </message>
    <message>
        <source>Xorg is told to use NVIDIA&apos;s GPU alone, while another GPU drives the screen. A laptop&apos;s own panel stays black that way.</source>
        <translation>Xorg soll nur die NVIDIA-GPU verwenden, obwohl eine andere GPU den Bildschirm ansteuert. Der eingebaute Bildschirm eines Laptops bleibt so schwarz.</translation>
    </message>
    <message>
        <source>The machine starts on the GPU at %1.</source>
        <translation>Der Rechner startet mit der GPU an %1.</translation>
    </message>
    <message>
        <source>WSL2 shows no NVIDIA GPU.</source>
        <translation>WSL2 zeigt keine NVIDIA-GPU.</translation>
    </message>
    <message>
        <source>/usr/lib/wsl/lib/nvidia-smi is missing, or lists none.</source>
        <translation>/usr/lib/wsl/lib/nvidia-smi fehlt oder listet keine auf.</translation>
    </message>
    <message>
        <source>If the computer has one, install NVIDIA&apos;s driver in Windows, and run &quot;wsl --shutdown&quot;.</source>
        <translation>Falls der Rechner eine hat, installieren Sie den NVIDIA-Treiber in Windows und führen Sie „wsl --shutdown“ aus.</translation>
    </message>
    <message>
        <source>Whether there is a GPU: the list of PCI devices cannot be read.</source>
        <translation>Ob es eine GPU gibt: Die Liste der PCI-Geräte kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>There is no NVIDIA GPU here, so CUDA programs can be built but not run.</source>
        <translation>Hier gibt es keine NVIDIA-GPU, daher lassen sich CUDA-Programme bauen, aber nicht ausführen.</translation>
    </message>
    <message>
        <source>/sys/bus/pci/devices lists none.</source>
        <translation>/sys/bus/pci/devices listet keine auf.</translation>
    </message>
    <message>
        <source>If the computer has one, check its power cable and the firmware&apos;s graphics setting.</source>
        <translation>Falls der Rechner eine hat, prüfen Sie ihr Stromkabel und die Grafikeinstellung der Firmware.</translation>
    </message>
    <message>
        <source>This apt rejects the key of NVIDIA&apos;s repository for %1, as that key relies on SHA-1.</source>
        <translation>Dieses apt lehnt den Schlüssel des NVIDIA-Repositorys für %1 ab, da er auf SHA-1 beruht.</translation>
    </message>
    <message>
        <source>Use NVIDIA&apos;s repository for debian13, which has a new key, or the archives. Do not relax apt&apos;s policy.</source>
        <translation>Verwenden Sie das NVIDIA-Repository für debian13, das einen neuen Schlüssel hat, oder die Archive. Lockern Sie die Richtlinie von apt nicht.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s repository for %1 is listed, and this system&apos;s is %2. Its packages may need libraries that this release lacks.</source>
        <translation>Eingetragen ist das NVIDIA-Repository für %1, zu diesem System gehört aber %2. Seine Pakete brauchen möglicherweise Bibliotheken, die dieser Version fehlen.</translation>
    </message>
    <message>
        <source>Remove that entry. The wizard adds the right one when it needs it.</source>
        <translation>Entfernen Sie diesen Eintrag. Der Assistent fügt bei Bedarf den richtigen hinzu.</translation>
    </message>
    <message>
        <source>Another program is installing packages, so apt has to wait.</source>
        <translation>Ein anderes Programm installiert gerade Pakete, daher muss apt warten.</translation>
    </message>
    <message>
        <source>%1 holds /var/lib/dpkg/lock-frontend.</source>
        <translation>%1 hält die Sperre /var/lib/dpkg/lock-frontend.</translation>
    </message>
    <message>
        <source>Wait for it. Never delete the lock or kill its holder.</source>
        <translation>Warten Sie ab. Löschen Sie nie die Sperre und beenden Sie nie gewaltsam den Prozess, der sie hält.</translation>
    </message>
    <message>
        <source>An installation of packages was cut off, and apt will do nothing until it is finished.</source>
        <translation>Eine Paketinstallation wurde unterbrochen, und apt tut nichts, bis sie abgeschlossen ist.</translation>
    </message>
    <message>
        <source>/var/lib/dpkg/updates is not empty, and nothing holds the lock.</source>
        <translation>/var/lib/dpkg/updates ist nicht leer, und nichts hält die Sperre.</translation>
    </message>
    <message>
        <source>You use a proxy, and the package manager is not set up for one. sudo drops your variables, so its downloads may fail. The wizard passes them on.</source>
        <translation>Sie verwenden einen Proxy, für den die Paketverwaltung nicht eingerichtet ist. sudo verwirft Ihre Variablen, daher können deren Downloads fehlschlagen. Der Assistent reicht die Variablen weiter.</translation>
    </message>
    <message>
        <source>These are set: %1</source>
        <translation>Gesetzt sind: %1</translation>
    </message>
    <message>
        <source>Name the proxy in the package manager&apos;s settings, or use sudo --preserve-env=%1. Leave certificate checks on.</source>
        <translation>Tragen Sie den Proxy in die Einstellungen der Paketverwaltung ein oder verwenden Sie sudo --preserve-env=%1. Lassen Sie die Zertifikatsprüfung eingeschaltet.</translation>
    </message>
    <message>
        <source>Set TMPDIR to another folder for them. The wizard does that by itself.</source>
        <translation>Setzen Sie TMPDIR dafür auf einen anderen Ordner. Der Assistent tut das von selbst.</translation>
    </message>
    <message>
        <source>No program may run from %1, which NVIDIA&apos;s installers need.</source>
        <translation>Aus %1 darf kein Programm ausgeführt werden, was die NVIDIA-Installer aber brauchen.</translation>
    </message>
    <message>
        <source>%1 is too small for what pip and NVIDIA&apos;s installers unpack there.</source>
        <translation>%1 ist zu klein für das, was pip und die NVIDIA-Installer dort entpacken.</translation>
    </message>
    <message>
        <source>%1 are free.</source>
        <translation>%1 sind frei.</translation>
    </message>
    <message>
        <source>/lib/modules/%1/modules.dep lists no NVIDIA module.</source>
        <translation>/lib/modules/%1/modules.dep listet kein NVIDIA-Modul auf.</translation>
    </message>
    <message>
        <source>The driver is too new for the %1. The last branch that supports it is %2.</source>
        <translation>Der Treiber ist zu neu für die %1. Der letzte Zweig, der sie unterstützt, ist %2.</translation>
    </message>
    <message>
        <source>The driver is %1, and the GPU is %2.</source>
        <translation>Der Treiber hat Version %1, die GPU ist %2.</translation>
    </message>
    <message>
        <source>Whether the kernel module is the open or the proprietary one.</source>
        <translation>Ob das Kernelmodul das offene oder das proprietäre ist.</translation>
    </message>
    <message>
        <source>The %1 runs only with the %2.</source>
        <translation>Die %1 läuft nur, wenn ein %2 verwendet wird.</translation>
    </message>
    <message>
        <source>Driver %1 has the %2.</source>
        <translation>Treiber %1 hat ein %2.</translation>
    </message>
    <message>
        <source>The module could not be built for kernel %1, because that kernel was built with another gcc.</source>
        <translation>Das Modul konnte für Kernel %1 nicht gebaut werden, weil dieser Kernel mit einem anderen gcc gebaut wurde.</translation>
    </message>
    <message>
        <source>Kernel %1 was built with a newer gcc than the default one, so the next build of the module may fail.</source>
        <translation>Kernel %1 wurde mit einem neueren gcc als dem Standard gebaut, daher kann der nächste Build des Moduls fehlschlagen.</translation>
    </message>
    <message>
        <source>The kernel was built with gcc %1, and cc is gcc %2.</source>
        <translation>Der Kernel wurde mit gcc %1 gebaut, cc ist aber gcc %2.</translation>
    </message>
    <message>
        <source>Driver %1 does not build on kernel %2, which is probably too new for it. Installing it again changes nothing.</source>
        <translation>Treiber %1 lässt sich auf Kernel %2 nicht bauen, der wahrscheinlich zu neu für ihn ist. Eine Neuinstallation ändert nichts.</translation>
    </message>
    <message>
        <source>Run &quot;%1&quot;, and restart.</source>
        <translation>Führen Sie „%1“ aus und starten Sie neu.</translation>
    </message>
    <message>
        <source>There is neither a libcuda.so.1 nor a loaded module.</source>
        <translation>Es gibt weder eine libcuda.so.1 noch ein geladenes Modul.</translation>
    </message>
    <message>
        <source>Whether kernel %1 has the module: its modules.dep cannot be read.</source>
        <translation>Ob Kernel %1 das Modul hat: Seine modules.dep kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>/lib/modules/%1/build has no headers to build one with.</source>
        <translation>/lib/modules/%1/build enthält keine Header, um eines zu bauen.</translation>
    </message>
    <message>
        <source>%1 is left of a driver that is gone.</source>
        <translation>%1 ist ein Rest eines entfernten Treibers.</translation>
    </message>
    <message>
        <source>The driver has no module for the running kernel, %1.</source>
        <translation>Der Treiber hat kein Modul für den laufenden Kernel %1.</translation>
    </message>
    <message>
        <source>The driver has no module for kernel %1, so the GPU will be gone once that kernel is started.</source>
        <translation>Der Treiber hat kein Modul für Kernel %1, daher wird die GPU fehlen, sobald dieser Kernel gestartet wird.</translation>
    </message>
    <message>
        <source>Whether Secure Boot accepts the module: its state, the signature or the list of keys cannot be read.</source>
        <translation>Ob Secure Boot das Modul akzeptiert: Sein Zustand, die Signatur oder die Schlüsselliste kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Secure Boot keeps NVIDIA&apos;s module out of the kernel, as it is signed with no key that this machine trusts.</source>
        <translation>Secure Boot lässt das NVIDIA-Modul nicht in den Kernel, da es mit keinem Schlüssel signiert ist, dem dieser Rechner vertraut.</translation>
    </message>
    <message>
        <source>%1 has no signature.</source>
        <translation>%1 hat keine Signatur.</translation>
    </message>
    <message>
        <source>%1 is not among the enrolled keys.</source>
        <translation>%1 gehört nicht zu den registrierten Schlüsseln.</translation>
    </message>
    <message>
        <source>Take your distribution&apos;s signed modules, or have DKMS sign this one and enrol its key with mokutil. Or switch Secure Boot off.</source>
        <translation>Nehmen Sie die signierten Module Ihrer Distribution, oder lassen Sie dieses von DKMS signieren und registrieren Sie dessen Schlüssel mit mokutil. Oder schalten Sie Secure Boot aus.</translation>
    </message>
    <message>
        <source>Run &quot;sudo mokutil --import %1&quot;, restart, and choose Enroll MOK on the blue screen.</source>
        <translation>Führen Sie „sudo mokutil --import %1“ aus, starten Sie neu und wählen Sie auf dem blauen Bildschirm „Enroll MOK“.</translation>
    </message>
    <message>
        <source>This is WSL1, which has no access to the GPU. No driver can change that.</source>
        <translation>Dies ist WSL1, das keinen Zugriff auf die GPU hat. Kein Treiber kann das ändern.</translation>
    </message>
    <message>
        <source>The kernel is %1.</source>
        <translation>Der Kernel ist %1.</translation>
    </message>
    <message>
        <source>In Windows, find this distribution&apos;s name with &quot;wsl -l -v&quot;, and run &quot;wsl --set-version NAME 2&quot;.</source>
        <translation>Ermitteln Sie in Windows mit „wsl -l -v“ den Namen dieser Distribution und führen Sie „wsl --set-version NAME 2“ aus.</translation>
    </message>
    <message>
        <source>A Linux driver is installed inside WSL2. WSL2 uses the driver in Windows, and a program that loads the Linux one finds no GPU.</source>
        <translation>In WSL2 ist ein Linux-Treiber installiert. WSL2 verwendet den Treiber von Windows, und ein Programm, das den Linux-Treiber lädt, findet keine GPU.</translation>
    </message>
    <message>
        <source>Remove it by the route that installed it.</source>
        <translation>Entfernen Sie ihn auf dem Weg, auf dem er installiert wurde.</translation>
    </message>
    <message>
        <source>Remove these packages, by their exact names: %1</source>
        <translation>Entfernen Sie diese Pakete anhand ihrer genauen Namen: %1</translation>
    </message>
    <message>
        <source>This is a Jetson. Its driver and CUDA belong to JetPack, and the usual wheels do not use its GPU.</source>
        <translation>Dies ist ein Jetson. Sein Treiber und sein CUDA gehören zu JetPack, und die üblichen Wheels nutzen seine GPU nicht.</translation>
    </message>
    <message>
        <source>The system calls itself a Tegra.</source>
        <translation>Das System bezeichnet sich als Tegra.</translation>
    </message>
    <message>
        <source>%1 in %2 is a build for the CPU.</source>
        <translation>%1 in %2 ist ein Build für die CPU.</translation>
    </message>
    <message>
        <source>Take NVIDIA&apos;s wheels for your JetPack and its Python, and install no other driver.</source>
        <translation>Nehmen Sie die NVIDIA-Wheels für Ihr JetPack und dessen Python, und installieren Sie keinen anderen Treiber.</translation>
    </message>
    <message>
        <source>Install nvidia-container-toolkit, run &quot;sudo nvidia-ctk runtime configure&quot;, restart Docker, and start containers with --gpus all.</source>
        <translation>Installieren Sie nvidia-container-toolkit, führen Sie „sudo nvidia-ctk runtime configure“ aus, starten Sie Docker neu und starten Sie Container mit --gpus all.</translation>
    </message>
    <message>
        <source>This container was started without the GPU. The driver has to come from its host, and must not be installed in here.</source>
        <translation>Dieser Container wurde ohne die GPU gestartet. Der Treiber muss vom Host kommen und darf nicht im Container installiert werden.</translation>
    </message>
    <message>
        <source>The host has a %1, and there is no libcuda.so.1 in here.</source>
        <translation>Der Host hat eine %1, und im Container gibt es keine libcuda.so.1.</translation>
    </message>
    <message>
        <source>On the host:</source>
        <translation>Auf dem Host:</translation>
    </message>
    <message>
        <source>Docker is the snap, which cannot use the system&apos;s NVIDIA Container Toolkit.</source>
        <translation>Docker ist als Snap installiert und kann so das NVIDIA Container Toolkit des Systems nicht verwenden.</translation>
    </message>
    <message>
        <source>If containers find no GPU, install Docker from packages instead.</source>
        <translation>Wenn Container keine GPU finden, installieren Sie Docker stattdessen aus Paketen.</translation>
    </message>
    <message>
        <source>Docker has no NVIDIA Container Toolkit, so its containers cannot use the GPU.</source>
        <translation>Docker hat kein NVIDIA Container Toolkit, daher können seine Container die GPU nicht nutzen.</translation>
    </message>
    <message>
        <source>%1 is there, and /usr/bin/nvidia-ctk is not.</source>
        <translation>%1 ist vorhanden, /usr/bin/nvidia-ctk aber nicht.</translation>
    </message>
    <message>
        <source>The toolkit in %1</source>
        <translation>Das Toolkit in %1</translation>
    </message>
    <message>
        <source>The driver is older than the %1.</source>
        <translation>Der Treiber ist älter als die %1.</translation>
    </message>
    <message>
        <source>The driver is %1, and the first branch for that GPU is %2.</source>
        <translation>Der Treiber hat Version %1, der erste Zweig für diese GPU ist aber %2.</translation>
    </message>
    <message>
        <source>%1 has CUDA %2, which is too new for the driver.</source>
        <translation>%1 hat CUDA %2, das für den Treiber zu neu ist.</translation>
    </message>
    <message>
        <source>The driver is %1, and that CUDA needs %2 or later.</source>
        <translation>Der Treiber hat Version %1, dieses CUDA braucht aber %2 oder neuer.</translation>
    </message>
    <message>
        <source>%1 no longer supports the %2.</source>
        <translation>%1 unterstützt die %2 nicht mehr.</translation>
    </message>
    <message>
        <source>%1 needs compute capability %2, and the GPU has %3.</source>
        <translation>%1 braucht Compute Capability %2, die GPU hat aber %3.</translation>
    </message>
    <message>
        <source>The cuDNN in %1</source>
        <translation>Das cuDNN in %1</translation>
    </message>
    <message>
        <source>It is %1/bin/nvcc.</source>
        <translation>Es liegt unter %1/bin/nvcc.</translation>
    </message>
    <message>
        <source>The nvcc on the PATH is not that of CUDA %1 in %2, so builds use another toolkit than they seem to.</source>
        <translation>Das nvcc im PATH ist nicht das von CUDA %1 in %2, daher verwenden Builds ein anderes Toolkit, als es scheint.</translation>
    </message>
    <message>
        <source>Then delete CMake&apos;s cache, which remembers the old one.</source>
        <translation>Löschen Sie dann den Cache von CMake, der sich das alte merkt.</translation>
    </message>
    <message>
        <source>The nvcc in %1 refuses the default compiler, as it takes gcc %2 at most. Prebuilt programs still run.</source>
        <translation>Das nvcc in %1 lehnt den Standard-Compiler ab, da es höchstens gcc %2 akzeptiert. Fertig gebaute Programme laufen trotzdem.</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 ist %2.</translation>
    </message>
    <message>
        <source>Whether the toolkit&apos;s headers suit glibc: its version cannot be read.</source>
        <translation>Ob die Header des Toolkits zur glibc passen: Deren Version kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Different numbers are all called the CUDA version here, which is normal. nvidia-smi shows the newest that the driver can run, nvcc that of one toolkit, and a framework has its own.</source>
        <translation>Hier heißen verschiedene Nummern alle CUDA-Version, und das ist normal. nvidia-smi zeigt die neueste, die der Treiber unterstützt, nvcc die eines Toolkits, und ein Framework hat seine eigene.</translation>
    </message>
    <message>
        <source>%1 could not be loaded: %2</source>
        <translation>%1 konnte nicht geladen werden: %2</translation>
    </message>
    <message>
        <source>%1 in %2 is a build for the CPU. It does not use the GPU.</source>
        <translation>%1 in %2 ist ein Build für die CPU. Es nutzt die GPU nicht.</translation>
    </message>
    <message>
        <source>%1 finds no GPU, so it does not use the GPU.</source>
        <translation>%1 findet keine GPU und nutzt sie daher nicht.</translation>
    </message>
    <message>
        <source>%1 in %2 is a build for CUDA.</source>
        <translation>%1 in %2 ist ein Build für CUDA.</translation>
    </message>
    <message>
        <source>It needs a framework that loads.</source>
        <translation>Erfordert ein Framework, das sich laden lässt.</translation>
    </message>
    <message>
        <source>The result on %1 is wrong.</source>
        <translation>Das Ergebnis auf %1 ist falsch.</translation>
    </message>
    <message>
        <source>It computed correctly, but on the CPU.</source>
        <translation>Es hat richtig gerechnet, aber auf der CPU.</translation>
    </message>
    <message>
        <source>Its result on %1 agrees with the CPU&apos;s.</source>
        <translation>Sein Ergebnis auf %1 stimmt mit dem der CPU überein.</translation>
    </message>
    <message>
        <source>It loaded CUDA %1.</source>
        <translation>Es hat CUDA %1 geladen.</translation>
    </message>
    <message>
        <source>It loaded cuDNN %1.</source>
        <translation>Es hat cuDNN %1 geladen.</translation>
    </message>
    <message>
        <source>The wizard&apos;s probe program could not be started: %1</source>
        <translation>Das Testprogramm des Assistenten konnte nicht gestartet werden: %1</translation>
    </message>
    <message>
        <source>%1: the test hung, and was stopped.</source>
        <translation>%1: Der Test hing und wurde beendet.</translation>
    </message>
    <message>
        <source>%1: the test crashed (%2).</source>
        <translation>%1: Der Test ist abgestürzt (%2).</translation>
    </message>
    <message>
        <source>%1: the test ended early, with status %2.</source>
        <translation>%1: Der Test endete vorzeitig mit Status %2.</translation>
    </message>
    <message>
        <source>%1 Its last words were: %2</source>
        <translation>%1 Seine letzte Ausgabe war: %2</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>CUDA Toolkit</source>
        <translation>CUDA Toolkit</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>Compiler</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>Bibliotheken</translation>
    </message>
    <message>
        <source>Convolution</source>
        <translation>Faltung</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>Its convolution</source>
        <translation>Dessen Faltung</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Backward, data</source>
        <translation>Rückwärts, Daten</translation>
    </message>
    <message>
        <source>Backward, filter</source>
        <translation>Rückwärts, Filter</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>driver for CUDA %1, cuDNN %2, on %3</source>
        <translation>Treiber für CUDA %1, cuDNN %2, am %3</translation>
    </message>
    <message>
        <source>driver %1, cuDNN %2, on %3</source>
        <translation>Treiber %1, cuDNN %2, am %3</translation>
    </message>
    <message>
        <source>Verified: cuDNN computed on the GPU, and its results agree with the CPU&apos;s.</source>
        <translation>Bestätigt: cuDNN hat auf der GPU gerechnet, und seine Ergebnisse stimmen mit denen der CPU überein.</translation>
    </message>
    <message>
        <source>Not verified: the checks did not all pass.</source>
        <translation>Nicht bestätigt: Nicht alle Tests wurden bestanden.</translation>
    </message>
    <message>
        <source>Not verified: there is no NVIDIA GPU here to compute on.</source>
        <translation>Nicht bestätigt: Hier gibt es keine NVIDIA-GPU zum Rechnen.</translation>
    </message>
    <message>
        <source>It slows itself down because it is too hot. Check its fans and the airflow.</source>
        <translation>Sie drosselt sich, weil sie zu heiß ist. Prüfen Sie ihre Lüfter und den Luftstrom.</translation>
    </message>
    <message>
        <source>Its hardware has slowed it down. Check its power cables and the power supply.</source>
        <translation>Ihre Hardware hat sie gedrosselt. Prüfen Sie ihre Stromkabel und das Netzteil.</translation>
    </message>
    <message>
        <source>It is held at its power limit, as on a laptop&apos;s battery. See: nvidia-smi -q -d POWER</source>
        <translation>Sie wird durch ihr Leistungslimit gebremst, wie bei einem Laptop im Akkubetrieb. Siehe: nvidia-smi -q -d POWER</translation>
    </message>
    <message>
        <source>Its clock has been limited by a setting. See: nvidia-smi -q -d CLOCK</source>
        <translation>Ihr Takt wurde durch eine Einstellung begrenzt. Siehe: nvidia-smi -q -d CLOCK</translation>
    </message>
    <message>
        <source>Little of its memory was free, so the batches were too small to keep it busy.</source>
        <translation>Von ihrem Speicher war wenig frei, daher waren die Batches zu klein, um sie auszulasten.</translation>
    </message>
    <message>
        <source>The driver reports no throttling and no other program. A newer cuDNN may suit this GPU better.</source>
        <translation>Der Treiber meldet keine Drosselung und kein anderes Programm. Ein neueres cuDNN passt möglicherweise besser zu dieser GPU.</translation>
    </message>
    <message>
        <source>Nothing was timed.</source>
        <translation>Es wurde nichts gemessen.</translation>
    </message>
    <message>
        <source>The environment needs none.</source>
        <translation>Für die Umgebung nicht nötig.</translation>
    </message>
    <message>
        <source>None was found.</source>
        <translation>Es wurde keines gefunden.</translation>
    </message>
    <message>
        <source>It needs a toolkit.</source>
        <translation>Erfordert ein Toolkit.</translation>
    </message>
    <message>
        <source>The framework runs without it.</source>
        <translation>Das Framework läuft auch ohne.</translation>
    </message>
    <message>
        <source>It cannot be tried without a GPU.</source>
        <translation>Ohne GPU lässt sich das nicht testen.</translation>
    </message>
    <message>
        <source>The test ended before it got there.</source>
        <translation>Der Test endete, bevor er so weit kam.</translation>
    </message>
    <message>
        <source>%1 supports CUDA up to %2.</source>
        <translation>%1 unterstützt CUDA bis %2.</translation>
    </message>
    <message>
        <source>Install the NVIDIA driver, and restart.</source>
        <translation>Installieren Sie den NVIDIA-Treiber und starten Sie neu.</translation>
    </message>
    <message>
        <source>The library that was loaded is %1.</source>
        <translation>Geladen wurde die Bibliothek %1.</translation>
    </message>
    <message>
        <source>CUDA_VISIBLE_DEVICES hides every GPU.</source>
        <translation>CUDA_VISIBLE_DEVICES verbirgt alle GPUs.</translation>
    </message>
    <message>
        <source>The GPU could not be reached.</source>
        <translation>Die GPU war nicht erreichbar.</translation>
    </message>
    <message>
        <source>%1 was loaded from %2.</source>
        <translation>%1 wurde aus %2 geladen.</translation>
    </message>
    <message>
        <source>%1 Its headers are those of %2.</source>
        <translation>%1 Seine Header sind die von %2.</translation>
    </message>
    <message>
        <source>Parts of cuDNN came from elsewhere: %1. Take that folder out of LD_LIBRARY_PATH.</source>
        <translation>Teile von cuDNN kamen von anderswo: %1. Entfernen Sie diesen Ordner aus LD_LIBRARY_PATH.</translation>
    </message>
    <message>
        <source>cuDNN loads its parts only when it computes.</source>
        <translation>cuDNN lädt seine Teile erst, wenn es rechnet.</translation>
    </message>
    <message>
        <source>All parts of cuDNN came from %1.</source>
        <translation>Alle Teile von cuDNN kamen aus %1.</translation>
    </message>
    <message>
        <source>It needs a working GPU, driver and cuDNN.</source>
        <translation>Dafür müssen GPU, Treiber und cuDNN funktionieren.</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Willkommen</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>Hardware</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versionen</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Download</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Manage</source>
        <translation>Verwalten</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Zurückgenommen</translation>
    </message>
    <message>
        <source>from conda-forge</source>
        <translation>von conda-forge</translation>
    </message>
    <message>
        <source>inside the wheels</source>
        <translation>in den Wheels enthalten</translation>
    </message>
    <message>
        <source>They may crash. Go on all the same?</source>
        <translation>Sie könnten abstürzen. Trotzdem fortfahren?</translation>
    </message>
    <message>
        <source>or v to see every step</source>
        <translation>oder v, um jeden Schritt zu sehen</translation>
    </message>
    <message>
        <source>The output could not be written: %1</source>
        <translation>Die Ausgabe konnte nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>Show every step of a plan: the backups, the checks and each command&apos;s undo.</source>
        <translation>Jeden Schritt eines Plans zeigen: die Sicherungen, die Prüfungen und die Rücknahme jedes Befehls.</translation>
    </message>
    <message>
        <source>undo, after the others: %1</source>
        <translation>Rücknahme, nach den anderen: %1</translation>
    </message>
    <message>
        <source>During the next boot, after which the machine restarts once more:</source>
        <translation>Beim nächsten Start, nach dem der Rechner noch einmal neu startet:</translation>
    </message>
    <message>
        <source>With --verbose you also see the backups, the checks and each command&apos;s undo.</source>
        <translation>Mit --verbose sehen Sie auch die Sicherungen, die Prüfungen und die Rücknahme jedes Befehls.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not valid UTF-8.</source>
        <translation>„%1“ ist kein gültiges UTF-8.</translation>
    </message>
    <message>
        <source>Rename that file or folder, or choose another.</source>
        <translation>Benennen Sie diese Datei oder diesen Ordner um, oder wählen Sie einen anderen Pfad.</translation>
    </message>
    <message>
        <source>Fix your own files</source>
        <translation>Ihre eigenen Dateien korrigieren</translation>
    </message>
    <message>
        <source>Fix the system&apos;s files</source>
        <translation>Die Dateien des Systems korrigieren</translation>
    </message>
    <message>
        <source>%1 only leads on to another branch.</source>
        <translation>%1 führt nur zu einem anderen Zweig weiter.</translation>
    </message>
    <message>
        <source>These sources do not answer: %1</source>
        <translation>Diese Quellen antworten nicht: %1</translation>
    </message>
    <message>
        <source>No server has the installed versions of these packages any more, so this change could not be undone.</source>
        <translation>Kein Server hat mehr die installierten Versionen dieser Pakete, daher ließe sich diese Änderung nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Make the boot menu anew</source>
        <translation>Das Bootmenü neu erzeugen</translation>
    </message>
    <message>
        <source>Make the next boot one in text mode, without nouveau</source>
        <translation>Den nächsten Start im Textmodus und ohne nouveau ausführen</translation>
    </message>
    <message>
        <source>Do the same in the boot entries</source>
        <translation>Dasselbe in den Booteinträgen tun</translation>
    </message>
    <message>
        <source>Start no desktop</source>
        <translation>Keinen Desktop starten</translation>
    </message>
    <message>
        <source>Put the default target back, before anything can fail</source>
        <translation>Das Standard-Target wiederherstellen, bevor etwas fehlschlagen kann</translation>
    </message>
    <message>
        <source>Put the boot settings back</source>
        <translation>Die Booteinstellungen wiederherstellen</translation>
    </message>
    <message>
        <source>Stop blocking nouveau</source>
        <translation>nouveau nicht mehr sperren</translation>
    </message>
    <message>
        <source>Leave NVIDIA&apos;s modules out of the initramfs</source>
        <translation>NVIDIAs Module aus dem initramfs herauslassen</translation>
    </message>
    <message>
        <source>Stop asking Xorg for NVIDIA&apos;s driver</source>
        <translation>Xorg nicht mehr nach NVIDIAs Treiber fragen</translation>
    </message>
    <message>
        <source>Rebuild the initramfs with those settings</source>
        <translation>Das initramfs mit diesen Einstellungen neu bauen</translation>
    </message>
    <message>
        <source>Install driver %1</source>
        <translation>Treiber %1 installieren</translation>
    </message>
    <message>
        <source>Check that the kernel that boots next is free to use nouveau</source>
        <translation>Prüfen, dass der nächste startende Kernel nouveau verwenden darf</translation>
    </message>
    <message>
        <source>Note which driver is there</source>
        <translation>Notieren, welcher Treiber vorhanden ist</translation>
    </message>
    <message>
        <source>Check that the kernel that boots next has the right module</source>
        <translation>Prüfen, dass der nächste startende Kernel das richtige Modul hat</translation>
    </message>
    <message>
        <source>No server has the installed driver any more, so this change could not be undone.</source>
        <translation>Kein Server hat mehr den installierten Treiber, daher ließe sich diese Änderung nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Look for a key to sign the module with</source>
        <translation>Einen Schlüssel zum Signieren des Moduls suchen</translation>
    </message>
    <message>
        <source>Make one if there is none. It stays after an undo, as other modules may be signed with it</source>
        <translation>Einen erzeugen, falls keiner da ist. Er bleibt nach einer Rücknahme, da andere Module damit signiert sein können</translation>
    </message>
    <message>
        <source>Make a one-time password, unless the key is enrolled</source>
        <translation>Ein Einmalpasswort erzeugen, sofern der Schlüssel nicht registriert ist</translation>
    </message>
    <message>
        <source>Withdraw an earlier request for this key, which would keep its own password</source>
        <translation>Eine frühere Anfrage für diesen Schlüssel zurückziehen, die ihr eigenes Passwort behalten würde</translation>
    </message>
    <message>
        <source>Ask the firmware to trust that key at the next boot</source>
        <translation>Die Firmware bitten, diesem Schlüssel beim nächsten Start zu vertrauen</translation>
    </message>
    <message>
        <source>Have the blue screen wait for you</source>
        <translation>Den blauen Bildschirm auf Sie warten lassen</translation>
    </message>
    <message>
        <source>Check that it has been made</source>
        <translation>Prüfen, dass das geschehen ist</translation>
    </message>
    <message>
        <source>Repair %1</source>
        <translation>%1 reparieren</translation>
    </message>
    <message>
        <source>Check that every file of %1 is in its place</source>
        <translation>Prüfen, dass jede Datei von %1 an ihrem Platz ist</translation>
    </message>
    <message>
        <source>Delete the files of those packages</source>
        <translation>Die Dateien dieser Pakete löschen</translation>
    </message>
    <message>
        <source>Delete their folders, where they are empty</source>
        <translation>Ihre Ordner löschen, soweit sie leer sind</translation>
    </message>
    <message>
        <source>These packages were added to %1, and go with it: %2. Their list is saved as %3.</source>
        <translation>Diese Pakete wurden zu %1 hinzugefügt und werden mit entfernt: %2. Ihre Liste wird als %3 gespeichert.</translation>
    </message>
    <message>
        <source>Save the list of the packages that were added</source>
        <translation>Die Liste der hinzugefügten Pakete speichern</translation>
    </message>
    <message>
        <source>Keep their files, until it is known that none is overwritten</source>
        <translation>Ihre Dateien aufbewahren, bis feststeht, dass keine überschrieben wird</translation>
    </message>
    <message>
        <source>Check that no file of another package has been overwritten</source>
        <translation>Prüfen, dass keine Datei eines anderen Pakets überschrieben wurde</translation>
    </message>
    <message>
        <source>Install the packages that have lost files again, at the same versions</source>
        <translation>Die Pakete, denen Dateien fehlen, in denselben Versionen neu installieren</translation>
    </message>
    <message>
        <source>Check that its Python finds %1</source>
        <translation>Prüfen, dass das Python darin %1 findet</translation>
    </message>
    <message>
        <source>List those files again, so that an uninstall still removes them</source>
        <translation>Diese Dateien neu auflisten, damit eine Deinstallation sie weiterhin entfernt</translation>
    </message>
    <message>
        <source>Install the packages of %1</source>
        <translation>Die Pakete von %1 installieren</translation>
    </message>
    <message>
        <source>Deletes: %1</source>
        <translation>Löscht: %1</translation>
    </message>
    <message>
        <source>Writes: %1</source>
        <translation>Schreibt: %1</translation>
    </message>
    <message>
        <source>Takes about %1 on the disk.</source>
        <translation>Belegt etwa %1 auf dem Datenträger.</translation>
    </message>
    <message>
        <source>The package manager will change to these versions: %1</source>
        <translation>Die Paketverwaltung wechselt zu diesen Versionen: %1</translation>
    </message>
    <message>
        <source>The package manager will add: %1</source>
        <translation>Die Paketverwaltung fügt hinzu: %1</translation>
    </message>
    <message>
        <source>Give the package manager the mirror&apos;s password, in a file that only root can read</source>
        <translation>Der Paketverwaltung das Passwort des Spiegels geben, in einer Datei, die nur root lesen kann</translation>
    </message>
    <message>
        <source>These package sources do not answer. The plan does not need them: %1</source>
        <translation>Diese Paketquellen antworten nicht. Der Plan braucht sie nicht: %1</translation>
    </message>
    <message>
        <source>No server has the installed versions of these any more, so they cannot be put back, not even after a failure: %1</source>
        <translation>Kein Server hat mehr die installierten Versionen dieser Pakete, daher lassen sie sich nicht wiederherstellen, auch nicht nach einem Fehler: %1</translation>
    </message>
    <message>
        <source>Wait for any other program that changes packages</source>
        <translation>Auf andere Programme warten, die Pakete ändern</translation>
    </message>
    <message>
        <source>Remove what holds apt to the earlier driver</source>
        <translation>Entfernen, was apt beim früheren Treiber hält</translation>
    </message>
    <message>
        <source>Take the key out of that package</source>
        <translation>Den Schlüssel aus diesem Paket entnehmen</translation>
    </message>
    <message>
        <source>Note every package again</source>
        <translation>Jedes Paket erneut notieren</translation>
    </message>
    <message>
        <source>Check that the packages are as planned</source>
        <translation>Prüfen, dass die Pakete dem Plan entsprechen</translation>
    </message>
    <message>
        <source>A restart follows.</source>
        <translation>Danach folgt ein Neustart.</translation>
    </message>
    <message>
        <source>No restart is needed.</source>
        <translation>Ein Neustart ist nicht nötig.</translation>
    </message>
    <message>
        <source>All of it can be undone. If a command fails, it is rolled back.</source>
        <translation>Alles lässt sich rückgängig machen. Schlägt ein Befehl fehl, wird es zurückgenommen.</translation>
    </message>
    <message>
        <source>These cannot be undone: %1.</source>
        <translation>Dies lässt sich nicht rückgängig machen: %1.</translation>
    </message>
    <message>
        <source>Around these commands the run keeps a lock, a log, a recovery script and functions.sh in %1.</source>
        <translation>Neben diesen Befehlen führt der Vorgang in %1 eine Sperre, ein Protokoll, ein Wiederherstellungsskript und functions.sh.</translation>
    </message>
    <message>
        <source>Back up what is about to change</source>
        <translation>Sichern, was gleich geändert wird</translation>
    </message>
    <message>
        <source>Note how it has been left</source>
        <translation>Den neuen Zustand notieren</translation>
    </message>
    <message>
        <source>Create the folders for the records and the backups</source>
        <translation>Die Ordner für die Einträge und die Sicherungen anlegen</translation>
    </message>
    <message>
        <source>Record this change, with a script that undoes it from a text console</source>
        <translation>Diese Änderung eintragen, mit einem Skript, das sie von einer Textkonsole aus zurücknimmt</translation>
    </message>
    <message>
        <source>Record this change</source>
        <translation>Diese Änderung eintragen</translation>
    </message>
    <message>
        <source>Delete the backups</source>
        <translation>Die Sicherungen löschen</translation>
    </message>
    <message>
        <source>An earlier release listed them by size and time alone, and their times have changed.</source>
        <translation>Eine frühere Version hat sie nur nach Größe und Zeit aufgelistet, und ihre Zeiten haben sich geändert.</translation>
    </message>
    <message>
        <source>Its list %1 is missing.</source>
        <translation>Die zugehörige Liste %1 fehlt.</translation>
    </message>
    <message>
        <source>List the files that are still as they were installed</source>
        <translation>Die Dateien auflisten, die noch so sind wie bei der Installation</translation>
    </message>
    <message>
        <source>Delete those files</source>
        <translation>Diese Dateien löschen</translation>
    </message>
    <message>
        <source>Check that they are gone</source>
        <translation>Prüfen, dass sie entfernt sind</translation>
    </message>
    <message>
        <source>Check that its compiler is gone</source>
        <translation>Prüfen, dass der Compiler entfernt ist</translation>
    </message>
    <message>
        <source>Switch away from what is being removed</source>
        <translation>Von dem wegschalten, was entfernt wird</translation>
    </message>
    <message>
        <source>Remove the repositories</source>
        <translation>Die Paketquellen entfernen</translation>
    </message>
    <message>
        <source>Remove the packages</source>
        <translation>Die Pakete entfernen</translation>
    </message>
    <message>
        <source>Delete what was kept to undo the changes that concerned it</source>
        <translation>Löschen, was zur Rücknahme der zugehörigen Änderungen aufbewahrt wurde</translation>
    </message>
    <message>
        <source>Protect the packages that stay</source>
        <translation>Die Pakete schützen, die bleiben</translation>
    </message>
    <message>
        <source>Change line %1 of %2</source>
        <translation>Zeile %1 von %2 ändern</translation>
    </message>
    <message>
        <source>Check that line</source>
        <translation>Diese Zeile prüfen</translation>
    </message>
    <message>
        <source>Check that the link leads to the library</source>
        <translation>Prüfen, dass der Link zur Bibliothek führt</translation>
    </message>
    <message>
        <source>Delete the files that are in the way</source>
        <translation>Die Dateien löschen, die im Weg sind</translation>
    </message>
    <message>
        <source>%1 is for %2 processors, and this machine is %3.</source>
        <translation>%1 ist für %2-Prozessoren, und dieser Rechner ist %3.</translation>
    </message>
    <message>
        <source>Check that the edit is there</source>
        <translation>Prüfen, dass die Änderung vorhanden ist</translation>
    </message>
    <message>
        <source>Copy the files that are missing or ruined, and no others</source>
        <translation>Die fehlenden oder defekten Dateien kopieren, und keine anderen</translation>
    </message>
    <message>
        <source>Give update-alternatives the new choice, so that package upgrades keep to it</source>
        <translation>update-alternatives die neue Wahl mitteilen, damit Paket-Upgrades sie beibehalten</translation>
    </message>
    <message>
        <source>Check where the link leads</source>
        <translation>Prüfen, wohin der Link führt</translation>
    </message>
    <message>
        <source>To have the wizard forget that change, delete %1.</source>
        <translation>Damit der Assistent diese Änderung vergisst, löschen Sie %1.</translation>
    </message>
    <message>
        <source>These are not there, as on a disk that is not mounted:</source>
        <translation>Dies ist nicht vorhanden, wie auf einem nicht eingehängten Datenträger:</translation>
    </message>
    <message>
        <source>Mount it. If they are gone for good, uninstall them.</source>
        <translation>Hängen Sie ihn ein. Ist es für immer weg, deinstallieren Sie es.</translation>
    </message>
    <message>
        <source>These backups are missing or damaged:</source>
        <translation>Diese Sicherungen fehlen oder sind beschädigt:</translation>
    </message>
    <message>
        <source>Move them away, and undo again. Or install the version that you want.</source>
        <translation>Verschieben Sie sie, und nehmen Sie die Änderung erneut zurück. Oder installieren Sie die gewünschte Version.</translation>
    </message>
    <message>
        <source>The files that were installed cannot be told from others in:</source>
        <translation>Die installierten Dateien lassen sich nicht von anderen unterscheiden in:</translation>
    </message>
    <message>
        <source>Uninstall it instead.</source>
        <translation>Deinstallieren Sie es stattdessen.</translation>
    </message>
    <message>
        <source>Some folders cannot be written to in:</source>
        <translation>Einige Ordner sind nicht beschreibbar in:</translation>
    </message>
    <message>
        <source>Make them writable first.</source>
        <translation>Machen Sie sie zuerst beschreibbar.</translation>
    </message>
    <message>
        <source>Another driver has been installed since:</source>
        <translation>Seither wurde ein anderer Treiber installiert:</translation>
    </message>
    <message>
        <source>Install the driver that you want instead.</source>
        <translation>Installieren Sie stattdessen den gewünschten Treiber.</translation>
    </message>
    <message>
        <source>The earlier packages do not fit with what is installed now:</source>
        <translation>Die früheren Pakete passen nicht zu dem, was jetzt installiert ist:</translation>
    </message>
    <message>
        <source>Remove what is in the way, or install the driver that you want instead.</source>
        <translation>Entfernen Sie, was im Weg ist, oder installieren Sie stattdessen den gewünschten Treiber.</translation>
    </message>
    <message>
        <source>These have been marked, held, installed again or needed since, and would leave the driver in parts:</source>
        <translation>Diese Pakete wurden seither markiert, zurückgehalten, neu installiert oder gebraucht, sodass der Treiber nur in Teilen bliebe:</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be undone. Nothing was changed.</source>
        <translation>„%1“ lässt sich nicht rückgängig machen. Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>The machine has changed since the undo was planned.</source>
        <translation>Der Rechner hat sich geändert, seit die Rücknahme geplant wurde.</translation>
    </message>
    <message>
        <source>Remove the packages that were added to %1</source>
        <translation>Die zu %1 hinzugefügten Pakete entfernen</translation>
    </message>
    <message>
        <source>Delete the links to their libraries</source>
        <translation>Die Links zu ihren Bibliotheken löschen</translation>
    </message>
    <message>
        <source>Put the driver back as it was</source>
        <translation>Den Treiber wiederherstellen, wie er war</translation>
    </message>
    <message>
        <source>Put back what was there before</source>
        <translation>Wiederherstellen, was vorher da war</translation>
    </message>
    <message>
        <source>Withdraw the request to trust the module&apos;s key</source>
        <translation>Die Anfrage zurückziehen, dem Modulschlüssel zu vertrauen</translation>
    </message>
    <message>
        <source>Remove the driver with its own uninstaller</source>
        <translation>Den Treiber mit seinem eigenen Deinstallationsprogramm entfernen</translation>
    </message>
    <message>
        <source>Put the driver from NVIDIA&apos;s installer back</source>
        <translation>Den Treiber aus NVIDIAs Installationsprogramm wiederherstellen</translation>
    </message>
    <message>
        <source>Bring this in step with what has come back</source>
        <translation>Dies an das Wiederhergestellte anpassen</translation>
    </message>
    <message>
        <source>Check that all of it is as it was before the change</source>
        <translation>Prüfen, dass alles so ist wie vor der Änderung</translation>
    </message>
    <message>
        <source>These have been changed since, and those changes stay: %1</source>
        <translation>Diese Dateien wurden seither geändert, und diese Änderungen bleiben: %1</translation>
    </message>
    <message>
        <source>These have been deleted since, and stay so: %1</source>
        <translation>Diese Dateien wurden seither gelöscht und bleiben es: %1</translation>
    </message>
    <message>
        <source>These packages stay, as you have marked or held them since: %1</source>
        <translation>Diese Pakete bleiben, da Sie sie seither markiert oder zurückgehalten haben: %1</translation>
    </message>
    <message>
        <source>These packages stay as they are, as they have been updated since: %1</source>
        <translation>Diese Pakete bleiben, wie sie sind, da sie seither aktualisiert wurden: %1</translation>
    </message>
    <message>
        <source>These packages stay as they are, as others need that: %1</source>
        <translation>Diese Pakete bleiben, wie sie sind, da andere das brauchen: %1</translation>
    </message>
    <message>
        <source>This kernel stays because it is running. If the earlier driver has no module for it, boot the kernel before it: %1</source>
        <translation>Dieser Kernel bleibt, weil er läuft. Hat der frühere Treiber kein Modul dafür, starten Sie den Kernel davor: %1</translation>
    </message>
    <message>
        <source>These Python packages stay, as they have been updated since or others need them: %1</source>
        <translation>Diese Python-Pakete bleiben, da sie seither aktualisiert wurden oder andere sie brauchen: %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Delete the files that are still as they were installed</source>
        <translation>Die Dateien löschen, die noch so sind wie bei der Installation</translation>
    </message>
    <message>
        <source>Take the wizard&apos;s own lines back, and leave the others</source>
        <translation>Die Zeilen des Assistenten zurücknehmen und die anderen lassen</translation>
    </message>
    <message>
        <source>Delete what the change added</source>
        <translation>Löschen, was die Änderung hinzugefügt hat</translation>
    </message>
    <message>
        <source>Put these back from their backup</source>
        <translation>Dies aus der Sicherung wiederherstellen</translation>
    </message>
    <message>
        <source>Put the packages back. The result has been simulated, so only their order is forced</source>
        <translation>Die Pakete wiederherstellen. Das Ergebnis wurde simuliert, erzwungen wird also nur die Reihenfolge</translation>
    </message>
    <message>
        <source>Mark them as they were marked</source>
        <translation>Sie so markieren, wie sie markiert waren</translation>
    </message>
    <message>
        <source>Move the files that were in its way back</source>
        <translation>Die Dateien zurückverschieben, die im Weg waren</translation>
    </message>
    <message>
        <source>Make the change before it the last one</source>
        <translation>Die Änderung davor zur letzten machen</translation>
    </message>
    <message>
        <source>Delete the record of the change, and its backups</source>
        <translation>Den Eintrag der Änderung und ihre Sicherungen löschen</translation>
    </message>
    <message>
        <source>Undo &quot;%1&quot;</source>
        <translation>„%1“ zurücknehmen</translation>
    </message>
    <message>
        <source>Install zlib, which cuDNN loads at run time. It stays after an undo</source>
        <translation>zlib installieren, das cuDNN zur Laufzeit lädt. Es bleibt nach einer Rücknahme</translation>
    </message>
    <message>
        <source>%1 is not there, as on a disk that is not mounted, so the record of %2 stays. To forget it, uninstall it by name.</source>
        <translation>%1 ist nicht vorhanden, wie auf einem nicht eingehängten Datenträger, daher bleibt der Eintrag von %2. Um ihn zu entfernen, deinstallieren Sie es namentlich.</translation>
    </message>
    <message>
        <source>The record of &quot;%1&quot; could not be held against this machine.</source>
        <translation>Der Eintrag von „%1“ konnte nicht mit diesem Rechner abgeglichen werden.</translation>
    </message>
    <message>
        <source>Roll it back with these undo commands, which were approved for it</source>
        <translation>Ihn mit diesen Befehlen zurücknehmen, die dafür genehmigt wurden</translation>
    </message>
    <message>
        <source>Finish it with these commands, as it is past undoing</source>
        <translation>Ihn mit diesen Befehlen abschließen, da er nicht mehr umkehrbar ist</translation>
    </message>
    <message>
        <source>Go on with these commands, from the one that was cut off</source>
        <translation>Mit diesen Befehlen fortfahren, ab dem unterbrochenen</translation>
    </message>
    <message>
        <source>To undo the change before it, &quot;%1&quot;, leave out --yes or give --force.</source>
        <translation>Um die Änderung davor, „%1“, zurückzunehmen, lassen Sie --yes weg oder geben Sie --force an.</translation>
    </message>
    <message>
        <source>The last change, &quot;%1&quot;, was final. This takes back the one before it.</source>
        <translation>Die letzte Änderung, „%1“, war endgültig. Dies nimmt die davor zurück.</translation>
    </message>
    <message>
        <source>Files of %1 in %2 are missing or damaged.</source>
        <translation>Dateien von %1 in %2 fehlen oder sind beschädigt.</translation>
    </message>
    <message>
        <source>Have them installed again. Your own files there stay as they are.</source>
        <translation>Lassen Sie sie neu installieren. Ihre eigenen Dateien dort bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>%1 is damaged, and came from a file of your own.</source>
        <translation>%1 ist beschädigt und stammt aus einer eigenen Datei.</translation>
    </message>
    <message>
        <source>An index that stands in for all indexes of wheels, or where none are needed for conda-forge.</source>
        <translation>Ein Index, der alle Wheel-Indizes ersetzt, oder conda-forge, wenn keine Wheels nötig sind.</translation>
    </message>
    <message>
        <source>Install or fetch no g++ for nvcc.</source>
        <translation>Kein g++ für nvcc installieren oder herunterladen.</translation>
    </message>
    <message>
        <source>Have nvcc accept a gcc that is too new, instead of fetching one. That can give wrong results.</source>
        <translation>nvcc einen zu neuen gcc annehmen lassen, statt einen herunterzuladen. Das kann falsche Ergebnisse liefern.</translation>
    </message>
    <message>
        <source>A GPU that counts, such as 10de:2684, or all. It can be given for each.</source>
        <translation>Eine GPU, die zählt, etwa 10de:2684, oder all. Kann mehrfach angegeben werden.</translation>
    </message>
    <message>
        <source>Accept a set that does not fit or a runfile without its checksum, and go on where programs are using what goes, or where there is no way back.</source>
        <translation>Einen unpassenden Satz oder ein Runfile ohne Prüfsumme annehmen, und fortfahren, wenn Programme das Betroffene nutzen oder es kein Zurück gibt.</translation>
    </message>
    <message>
        <source>NVIDIA PCI ids such as 10de:2684, or all</source>
        <translation>NVIDIA-PCI-Kennungen wie 10de:2684, oder all</translation>
    </message>
    <message>
        <source>CUDA %1 needs gcc %2 or older, and none can be had here.</source>
        <translation>CUDA %1 braucht gcc %2 oder älter, und hier ist keiner zu bekommen.</translation>
    </message>
    <message>
        <source>The build needs glibc %1 or older, and would get %2.</source>
        <translation>Der Build braucht glibc %1 oder älter und bekäme %2.</translation>
    </message>
    <message>
        <source>This system has no gcc and glibc that CUDA %1 can compile with, so the toolkit gets its own from conda-forge: g++ %2 with the headers of glibc %3.</source>
        <translation>Dieses System hat keinen gcc und keine glibc, mit denen CUDA %1 kompilieren kann. Das Toolkit bekommt daher eigene von conda-forge: g++ %2 mit den Headern von glibc %3.</translation>
    </message>
    <message>
        <source>nvcc needs a C++ compiler, of gcc %1 or older, and there is no default one.</source>
        <translation>nvcc braucht einen C++-Compiler, gcc %1 oder älter, und es gibt keinen Standardcompiler.</translation>
    </message>
    <message>
        <source>%1 is installed for nvcc alone.</source>
        <translation>%1 wird allein für nvcc installiert.</translation>
    </message>
    <message>
        <source>nvcc is set to accept it, as you asked. NVIDIA warns that this can give wrong results.</source>
        <translation>nvcc wird wie gewünscht so eingestellt, dass er ihn annimmt. NVIDIA warnt, dass das falsche Ergebnisse liefern kann.</translation>
    </message>
    <message>
        <source>conda-forge, which has one, cannot be reached.</source>
        <translation>conda-forge hätte einen, ist aber nicht erreichbar.</translation>
    </message>
    <message>
        <source>Install g++ %1 and run the wizard again. Leave the default compiler as it is, as kernel modules need it.</source>
        <translation>Installieren Sie g++ %1 und starten Sie den Assistenten erneut. Lassen Sie den Standardcompiler, wie er ist, denn Kernelmodule brauchen ihn.</translation>
    </message>
    <message>
        <source>The build is planned only because you asked for it. A container with an older system has a better chance.</source>
        <translation>Der Build ist nur geplant, weil Sie ihn verlangt haben. Ein Container mit einem älteren System hat bessere Aussichten.</translation>
    </message>
    <message>
        <source>The %1 was left out, as it is reserved for a virtual machine.</source>
        <translation>Die %1 bleibt unberücksichtigt, da sie für eine virtuelle Maschine reserviert ist.</translation>
    </message>
    <message>
        <source>The %1 was left out, as driver %2 runs another GPU and ignores this one.</source>
        <translation>Die %1 bleibt unberücksichtigt, da Treiber %2 eine andere GPU betreibt und diese übergeht.</translation>
    </message>
    <message>
        <source>The framework that uses cuDNN %1 from %2 may load parts of a system-wide cuDNN %3 and fail.</source>
        <translation>Das Framework, das cuDNN %1 aus %2 nutzt, könnte Teile eines systemweiten cuDNN %3 laden und scheitern.</translation>
    </message>
    <message>
        <source>%1 in %2 works now, and would not with driver %3.</source>
        <translation>%1 in %2 funktioniert jetzt, mit Treiber %3 aber nicht mehr.</translation>
    </message>
    <message>
        <source>%1 in %2 works with the cuDNN %3 in %4, and would not with %5.</source>
        <translation>%1 in %2 funktioniert mit dem cuDNN %3 in %4, mit %5 aber nicht.</translation>
    </message>
    <message>
        <source>%1 needs Windows driver %2 or later, and Windows has %3.</source>
        <translation>%1 braucht den Windows-Treiber %2 oder neuer, und Windows hat %3.</translation>
    </message>
    <message>
        <source>%1 needs driver %2 or later, and this machine has %3.</source>
        <translation>%1 braucht Treiber %2 oder neuer, und dieser Rechner hat %3.</translation>
    </message>
    <message>
        <source>%1 needs cuDNN %2, and aborts with any other.</source>
        <translation>%1 braucht cuDNN %2 und bricht mit jedem anderen ab.</translation>
    </message>
    <message>
        <source>%1 would have to be built from source.</source>
        <translation>%1 müsste aus den Quellen gebaut werden.</translation>
    </message>
    <message>
        <source>%1 has another checksum than the file that NVIDIA published. It is damaged, or has been changed.</source>
        <translation>%1 hat eine andere Prüfsumme als die von NVIDIA veröffentlichte Datei. Sie ist beschädigt oder wurde verändert.</translation>
    </message>
    <message>
        <source>The wizard knows no checksum for %1, so it cannot tell that this is NVIDIA&apos;s file.</source>
        <translation>Der Assistent kennt keine Prüfsumme für %1 und kann daher nicht feststellen, ob die Datei von NVIDIA ist.</translation>
    </message>
    <message>
        <source>The wizard adds no driver: there is no NVIDIA GPU for it, and building programs needs none.</source>
        <translation>Der Assistent fügt keinen Treiber hinzu: Es gibt keine NVIDIA-GPU dafür, und zum Bauen von Programmen ist keiner nötig.</translation>
    </message>
    <message>
        <source>The wizard adds no driver.</source>
        <translation>Der Assistent fügt keinen Treiber hinzu.</translation>
    </message>
    <message>
        <source>Driver %1 is too old for %2, which needs %3.</source>
        <translation>Treiber %1 ist zu alt für %2, das %3 braucht.</translation>
    </message>
    <message>
        <source>The %1 works now, and the new driver does not support it.</source>
        <translation>Die %1 funktioniert jetzt, und der neue Treiber unterstützt sie nicht.</translation>
    </message>
    <message>
        <source>These patches are left out, as the wizard knows no checksum for them: %1</source>
        <translation>Diese Patches entfallen, da der Assistent keine Prüfsumme für sie kennt: %1</translation>
    </message>
    <message>
        <source>g++ %1 or older, or a copy of conda-forge to fetch it from.</source>
        <translation>g++ %1 oder älter, oder eine Kopie von conda-forge, um ihn zu holen.</translation>
    </message>
    <message>
        <source>WSL uses the NVIDIA driver in Windows. Install or update it there.</source>
        <translation>WSL nutzt den NVIDIA-Treiber in Windows. Installieren oder aktualisieren Sie ihn dort.</translation>
    </message>
    <message>
        <source>A Jetson&apos;s driver comes with JetPack.</source>
        <translation>Der Treiber eines Jetson kommt mit JetPack.</translation>
    </message>
    <message>
        <source>A container uses its host&apos;s driver. Install or update it there.</source>
        <translation>Ein Container nutzt den Treiber seines Hosts. Installieren oder aktualisieren Sie ihn dort.</translation>
    </message>
    <message>
        <source>DGX OS releases its kernel, driver and firmware as a set. Update them together, with DGX Dashboard or: sudo apt update &amp;&amp; sudo apt dist-upgrade</source>
        <translation>DGX OS liefert Kernel, Treiber und Firmware als Satz. Aktualisieren Sie sie gemeinsam, mit DGX Dashboard oder: sudo apt update &amp;&amp; sudo apt dist-upgrade</translation>
    </message>
    <message>
        <source>This machine uses a vGPU (GRID) guest driver, which must match its host. Get it from your cloud provider: %1</source>
        <translation>Dieser Rechner nutzt einen vGPU-Gasttreiber (GRID), der zu seinem Host passen muss. Sie bekommen ihn von Ihrem Cloud-Anbieter: %1</translation>
    </message>
    <message>
        <source>This machine uses a vGPU (GRID) guest driver, which must match its host. Get it from the host&apos;s administrator.</source>
        <translation>Dieser Rechner nutzt einen vGPU-Gasttreiber (GRID), der zu seinem Host passen muss. Sie bekommen ihn vom Administrator des Hosts.</translation>
    </message>
    <message>
        <source>Use your own %1</source>
        <translation>Ihr eigenes %1 verwenden</translation>
    </message>
    <message>
        <source>Give Bazel the archive that fails its checksum when it comes from its usual address</source>
        <translation>Bazel das Archiv geben, dessen Prüfsumme von der üblichen Adresse nicht stimmt</translation>
    </message>
    <message>
        <source>Clear its libraries&apos; request for an executable stack, which glibc 2.41 and later refuse</source>
        <translation>In seinen Bibliotheken die Anforderung eines ausführbaren Stacks löschen, die glibc ab 2.41 ablehnt</translation>
    </message>
    <message>
        <source>It belongs to the platform: to Windows, a host, or DGX OS.</source>
        <translation>Er gehört zur Plattform: zu Windows, einem Host oder DGX OS.</translation>
    </message>
    <message>
        <source>Delete the files that point %1 at its compiler</source>
        <translation>Die Dateien löschen, die %1 auf seinen Compiler verweisen</translation>
    </message>
    <message>
        <source>Write %1</source>
        <translation>%1 schreiben</translation>
    </message>
    <message>
        <source>Give NVIDIA&apos;s nvcc another name</source>
        <translation>NVIDIAs nvcc umbenennen</translation>
    </message>
    <message>
        <source>Point nvcc at the system&apos;s compiler again</source>
        <translation>nvcc wieder auf den Compiler des Systems verweisen</translation>
    </message>
    <message>
        <source>Create a folder for temporary files</source>
        <translation>Einen Ordner für temporäre Dateien anlegen</translation>
    </message>
    <message>
        <source>Get g++ %1 from conda-forge, with the headers of glibc %2</source>
        <translation>g++ %1 mit den Headern von glibc %2 von conda-forge holen</translation>
    </message>
    <message>
        <source>Have it find the system&apos;s libraries too, and keep its own path out of programs</source>
        <translation>Ihn auch die Bibliotheken des Systems finden lassen, und seinen Pfad aus Programmen heraushalten</translation>
    </message>
    <message>
        <source>Check that it builds a program that runs here</source>
        <translation>Prüfen, dass er ein Programm baut, das hier läuft</translation>
    </message>
    <message>
        <source>Install %1 for nvcc</source>
        <translation>%1 für nvcc installieren</translation>
    </message>
    <message>
        <source>The wizard knows no checksum for %1, so it does not run it.</source>
        <translation>Der Assistent kennt keine Prüfsumme für %1 und führt die Datei daher nicht aus.</translation>
    </message>
    <message>
        <source>%1 is installed, but its environment is broken.</source>
        <translation>%1 ist installiert, aber seine Umgebung ist defekt.</translation>
    </message>
    <message>
        <source>It needs a compiler and a GPU that work.</source>
        <translation>Dafür sind ein funktionierender Compiler und eine GPU nötig.</translation>
    </message>
    <message>
        <source>Programs built with CUDA %1 do not start, as the driver is too old for it.</source>
        <translation>Mit CUDA %1 gebaute Programme starten nicht, da der Treiber dafür zu alt ist.</translation>
    </message>
    <message>
        <source>It failed on %1: %2.</source>
        <translation>Auf %1 ist er fehlgeschlagen: %2.</translation>
    </message>
    <message>
        <source>The packages in these environments were examined: %1</source>
        <translation>Die Pakete dieser Umgebungen wurden untersucht: %1</translation>
    </message>
    <message>
        <source>Run: %1</source>
        <translation>Führen Sie aus: %1</translation>
    </message>
    <message>
        <source>your package manager&apos;s command that installs %1</source>
        <translation>den Befehl Ihrer Paketverwaltung, der %1 installiert</translation>
    </message>
    <message>
        <source>Before you start it, run: %1</source>
        <translation>Führen Sie vor dem Start aus: %1</translation>
    </message>
    <message>
        <source>Restart. If the versions still differ, run &quot;%1&quot;, and restart again.</source>
        <translation>Starten Sie neu. Weichen die Versionen dann noch ab, führen Sie „%1“ aus und starten Sie nochmals neu.</translation>
    </message>
    <message>
        <source>The open kernel module cannot start a GPU without its GSP firmware, which is not installed.</source>
        <translation>Das offene Kernelmodul kann eine GPU nicht ohne seine GSP-Firmware starten, und die ist nicht installiert.</translation>
    </message>
    <message>
        <source>There is no %1.</source>
        <translation>%1 gibt es nicht.</translation>
    </message>
    <message>
        <source>Use it in that virtual machine. To have it back, remove the vfio-pci setting, run &quot;%1&quot;, and restart.</source>
        <translation>Nutzen Sie sie in dieser virtuellen Maschine. Um sie zurückzubekommen, entfernen Sie die vfio-pci-Einstellung, führen Sie „%1“ aus und starten Sie neu.</translation>
    </message>
    <message>
        <source>Nothing, if you compute on the other GPU. To see what would suit all of them, run: cuda-wizard recommend --gpu all</source>
        <translation>Nichts, wenn Sie auf der anderen GPU rechnen. Was zu allen passen würde, zeigt: cuda-wizard recommend --gpu all</translation>
    </message>
    <message>
        <source>Once nothing else is found wrong with NVIDIA&apos;s module, run &quot;%1&quot;, and restart.</source>
        <translation>Sobald an NVIDIAs Modul sonst nichts mehr zu beanstanden ist, führen Sie „%1“ aus und starten Sie neu.</translation>
    </message>
    <message>
        <source>It is blocked already, so restart. If it comes back, the initramfs is stale: run &quot;%1&quot;, and restart again.</source>
        <translation>Er ist schon gesperrt, also starten Sie neu. Kommt er wieder, ist das initramfs veraltet: Führen Sie „%1“ aus und starten Sie nochmals neu.</translation>
    </message>
    <message>
        <source>Run &quot;%1&quot;, and restart. The program that has switched it off would undo an edit of that file.</source>
        <translation>Führen Sie „%1“ aus und starten Sie neu. Das Programm, das sie abgeschaltet hat, würde eine Änderung dieser Datei zurücknehmen.</translation>
    </message>
    <message>
        <source>Take %1 off the kernel&apos;s command line, in the boot loader&apos;s settings, and restart.</source>
        <translation>Entfernen Sie %1 in den Einstellungen des Bootloaders aus der Kernel-Befehlszeile und starten Sie neu.</translation>
    </message>
    <message>
        <source>Run &quot;%1&quot;, and log in again. CUDA needs no Xorg settings.</source>
        <translation>Führen Sie „%1“ aus und melden Sie sich neu an. CUDA braucht keine Xorg-Einstellungen.</translation>
    </message>
    <message>
        <source>%1 is listed twice, with different keys. That stops apt altogether.</source>
        <translation>%1 ist zweimal eingetragen, mit verschiedenen Schlüsseln. Das legt apt ganz lahm.</translation>
    </message>
    <message>
        <source>Give both entries the same key, or remove one: sudoedit %1</source>
        <translation>Geben Sie beiden Einträgen denselben Schlüssel, oder entfernen Sie einen: sudoedit %1</translation>
    </message>
    <message>
        <source>It was built for CUDA %1, and the PyTorch there for %2. Get the same version of it for that one: %3</source>
        <translation>Es wurde für CUDA %1 gebaut, das PyTorch dort für %2. Holen Sie dieselbe Version dafür: %3</translation>
    </message>
    <message>
        <source>Run &quot;%1&quot;. Then, before you start the program: %2</source>
        <translation>Führen Sie „%1“ aus. Dann, vor dem Start des Programms: %2</translation>
    </message>
    <message>
        <source>%1 in %2 has lost libraries. That happens when a package that shared them is uninstalled.</source>
        <translation>%1 in %2 hat Bibliotheken verloren. Das geschieht, wenn ein Paket deinstalliert wird, das sie mitbenutzte.</translation>
    </message>
    <message>
        <source>%1 in %2 needs %3, which it cannot find. It fails, or falls back to the CPU.</source>
        <translation>%1 in %2 braucht %3 und findet es nicht. Es scheitert oder weicht auf die CPU aus.</translation>
    </message>
    <message>
        <source>%1 in %2 opens %3 by name, and would not find it. It may fail, or fall back to the CPU.</source>
        <translation>%1 in %2 öffnet %3 über den Namen und würde es nicht finden. Es kann scheitern oder auf die CPU ausweichen.</translation>
    </message>
    <message>
        <source>%1 asks for %2.</source>
        <translation>%1 verlangt %2.</translation>
    </message>
    <message>
        <source>%1 is of another major version, and cannot stand in.</source>
        <translation>%1 hat eine andere Hauptversion und ist kein Ersatz.</translation>
    </message>
    <message>
        <source>%1 lies where it does not look.</source>
        <translation>%1 liegt dort, wo es nicht sucht.</translation>
    </message>
    <message>
        <source>%1 in %2 asks for an executable stack, which glibc %3 refuses. Importing it fails with &quot;cannot enable executable stack&quot;.</source>
        <translation>%1 in %2 verlangt einen ausführbaren Stack, den glibc %3 verweigert. Der Import scheitert mit &quot;cannot enable executable stack&quot;.</translation>
    </message>
    <message>
        <source>It does not need one. To clear the request, run: %1</source>
        <translation>Es braucht keinen. Um die Anforderung zu löschen, führen Sie aus: %1</translation>
    </message>
    <message>
        <source>%1 has overwritten files of %2 in %3, which then fails or uses the CPU.</source>
        <translation>%1 hat Dateien von %2 in %3 überschrieben, das nun scheitert oder die CPU nutzt.</translation>
    </message>
    <message>
        <source>%1 and %2 in %3 have the same files, so installing or removing one damages the other.</source>
        <translation>%1 und %2 in %3 haben dieselben Dateien. Wird eines installiert oder entfernt, nimmt das andere Schaden.</translation>
    </message>
    <message>
        <source>The copy on the disk is that of neither.</source>
        <translation>Die Datei auf der Platte stammt von keinem der beiden.</translation>
    </message>
    <message>
        <source>The copy on the disk is that of %1.</source>
        <translation>Die Datei auf der Platte stammt von %1.</translation>
    </message>
    <message>
        <source>%1 is left from an earlier driver. A newer file hides it.</source>
        <translation>%1 stammt von einem früheren Treiber. Eine neuere Datei verdeckt sie.</translation>
    </message>
    <message>
        <source>%1 names files of an earlier driver, so no container that asks for the GPU through CDI starts.</source>
        <translation>%1 nennt Dateien eines früheren Treibers. Daher startet kein Container, der die GPU über CDI anfordert.</translation>
    </message>
    <message>
        <source>If it comes back, run &quot;sudo nvidia-bug-report.sh&quot; and send its file to the GPU&apos;s maker.</source>
        <translation>Tritt es wieder auf, führen Sie „sudo nvidia-bug-report.sh“ aus und senden Sie die Datei an den Hersteller der GPU.</translation>
    </message>
    <message>
        <source>Switch the machine off and on again.</source>
        <translation>Schalten Sie den Rechner aus und wieder ein.</translation>
    </message>
    <message>
        <source>The GPU lacks power, so the driver does not start it.</source>
        <translation>Der GPU fehlt Strom, daher startet der Treiber sie nicht.</translation>
    </message>
    <message>
        <source>Switch the machine off, and plug in each of the card&apos;s power cables.</source>
        <translation>Schalten Sie den Rechner aus und schließen Sie alle Stromkabel der Karte an.</translation>
    </message>
    <message>
        <source>The GPU has fallen off the bus. The usual causes are a weak power supply, heat, and a loose card or riser.</source>
        <translation>Die GPU ist vom Bus gefallen. Übliche Ursachen sind ein schwaches Netzteil, Hitze und eine lockere Karte oder Riser-Karte.</translation>
    </message>
    <message>
        <source>The GPU&apos;s memory has had an error that could not be corrected, so results may have been wrong.</source>
        <translation>Im Speicher der GPU gab es einen nicht korrigierbaren Fehler. Ergebnisse können falsch gewesen sein.</translation>
    </message>
    <message>
        <source>The GPU&apos;s firmware has stopped answering.</source>
        <translation>Die Firmware der GPU antwortet nicht mehr.</translation>
    </message>
    <message>
        <source>The GPU is a virtual one, which an ordinary driver does not run.</source>
        <translation>Die GPU ist virtuell, und ein gewöhnlicher Treiber betreibt sie nicht.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s module needs the kernel&apos;s drm module, which this small kernel has in another package.</source>
        <translation>NVIDIAs Modul braucht das drm-Modul des Kernels, das bei diesem schlanken Kernel in einem anderen Paket liegt.</translation>
    </message>
    <message>
        <source>The kernel has refused a module for its signature, and NVIDIA&apos;s is not loaded.</source>
        <translation>Der Kernel hat ein Modul wegen seiner Signatur abgelehnt, und das von NVIDIA ist nicht geladen.</translation>
    </message>
    <message>
        <source>Another driver had taken the GPU when NVIDIA&apos;s was loaded.</source>
        <translation>Ein anderer Treiber hatte die GPU schon belegt, als der von NVIDIA geladen wurde.</translation>
    </message>
    <message>
        <source>&quot;lspci -k -d 10de:&quot; names it. Block that one, run &quot;%1&quot;, and restart.</source>
        <translation>„lspci -k -d 10de:“ nennt ihn. Sperren Sie ihn, führen Sie „%1“ aus und starten Sie neu.</translation>
    </message>
    <message>
        <source>The driver is loaded, and has failed to start the GPU.</source>
        <translation>Der Treiber ist geladen und konnte die GPU nicht starten.</translation>
    </message>
    <message>
        <source>What the kernel&apos;s log says: only root can read it. Run: sudo dmesg | grep NVRM</source>
        <translation>Was das Kernelprotokoll sagt: Nur root kann es lesen. Führen Sie aus: sudo dmesg | grep NVRM</translation>
    </message>
    <message>
        <source>HMM has been switched off for nvidia-uvm, but the module in the kernel still uses it.</source>
        <translation>HMM ist für nvidia-uvm abgeschaltet, aber das Modul im Kernel nutzt es noch.</translation>
    </message>
    <message>
        <source>CUDA does not start, though nvidia-smi works. With some kernels, nvidia-uvm fails so when it sets up HMM, which few programs use.</source>
        <translation>CUDA startet nicht, obwohl nvidia-smi funktioniert. Mit manchen Kerneln scheitert nvidia-uvm so beim Einrichten von HMM, das nur wenige Programme nutzen.</translation>
    </message>
    <message>
        <source>Restart, if you have not since it was installed. Otherwise &quot;sudo modprobe nvidia&quot; and &quot;sudo dmesg&quot; say why.</source>
        <translation>Starten Sie neu, falls das seit der Installation nicht geschehen ist. Sonst nennen „sudo modprobe nvidia“ und „sudo dmesg“ den Grund.</translation>
    </message>
    <message>
        <source>The nvcc in %1 takes gcc %2 at most, and has been set to accept any. NVIDIA warns that this can give wrong results.</source>
        <translation>Der nvcc in %1 nimmt höchstens gcc %2 und ist so eingestellt, dass er jeden annimmt. NVIDIA warnt, dass das falsche Ergebnisse liefern kann.</translation>
    </message>
    <message>
        <source>The maths headers in %1 clash with this system&apos;s, so nvcc cannot compile. Prebuilt programs still run.</source>
        <translation>Die Mathematik-Header in %1 vertragen sich nicht mit denen dieses Systems, daher kann nvcc nicht kompilieren. Fertige Programme laufen weiter.</translation>
    </message>
    <message>
        <source>%1 finds only %2 of the %3 GPUs. To leave one out, name the others in CUDA_VISIBLE_DEVICES.</source>
        <translation>%1 findet nur %2 der %3 GPUs. Um eine auszulassen, nennen Sie die anderen in CUDA_VISIBLE_DEVICES.</translation>
    </message>
    <message>
        <source>cuDNN needs cuBLASLt, and has not loaded %1. It comes with cuBLAS, in the toolkit or as the wheel nvidia-cublas.</source>
        <translation>cuDNN braucht cuBLASLt und hat %1 nicht geladen. Es kommt mit cuBLAS, im Toolkit oder als Wheel nvidia-cublas.</translation>
    </message>
    <message>
        <source>%1: the driver was still compiling cuDNN&apos;s PTX, and was stopped. This cuDNN has no machine code for the GPU, so take a newer one.</source>
        <translation>%1: Der Treiber kompilierte noch cuDNNs PTX und wurde angehalten. Dieses cuDNN hat keinen Maschinencode für die GPU, nehmen Sie also ein neueres.</translation>
    </message>
    <message>
        <source>Its kernel</source>
        <translation>Sein Kernel</translation>
    </message>
    <message>
        <source>Too little was timed to judge the speed of the %1.</source>
        <translation>Es wurde zu wenig gemessen, um die Geschwindigkeit der %1 zu beurteilen.</translation>
    </message>
    <message>
        <source>None is installed, so there is no benchmark.</source>
        <translation>Es ist keines installiert, daher gibt es keinen Benchmark.</translation>
    </message>
    <message>
        <source>%1 It was built for CUDA %2, so it is of no use with this toolkit.</source>
        <translation>%1 Es wurde für CUDA %2 gebaut und nützt mit diesem Toolkit nichts.</translation>
    </message>
    <message>
        <source>uninstall takes --cuda VERSION, which goes with its libraries, --cudnn VERSION, --with NAME, --for FRAMEWORK, --route conda or --driver, or else --all.</source>
        <translation>uninstall nimmt --cuda VERSION, das mit seinen Bibliotheken entfernt wird, --cudnn VERSION, --with NAME, --for FRAMEWORK, --route conda oder --driver, oder aber --all.</translation>
    </message>
    <message>
        <source>The wizard can fix some of this: cuda-wizard doctor --fix</source>
        <translation>Einiges davon kann der Assistent beheben: cuda-wizard doctor --fix</translation>
    </message>
    <message>
        <source>The toolkit and its libraries.</source>
        <translation>Das Toolkit und seine Bibliotheken.</translation>
    </message>
    <message>
        <source>Fix what can safely be fixed.</source>
        <translation>Beheben, was sich sicher beheben lässt.</translation>
    </message>
    <message>
        <source>List the driver, toolkits, libraries and frameworks, with how they got here and their upgrades.</source>
        <translation>Treiber, Toolkits, Bibliotheken und Frameworks auflisten, mit ihrer Herkunft und ihren Upgrades.</translation>
    </message>
    <message>
        <source>Remove --cuda VERSION with its libraries, --cudnn VERSION, --with NAME, --for FRAMEWORK, the --driver, or --all.</source>
        <translation>--cuda VERSION mit seinen Bibliotheken, --cudnn VERSION, --with NAME, --for FRAMEWORK, den --driver oder --all entfernen.</translation>
    </message>
    <message>
        <source>Fix &quot;libcuda.so.1 is not a symbolic link&quot; in WSL2.</source>
        <translation>„libcuda.so.1 is not a symbolic link“ in WSL2 beheben.</translation>
    </message>
    <message>
        <source>Another library for the toolkit: %1. It may have =VERSION, and can be given for each.</source>
        <translation>Eine weitere Bibliothek für das Toolkit: %1. Sie darf =VERSION haben, und die Option kann für jede angegeben werden.</translation>
    </message>
    <message>
        <source>--driver goes with none of --prefix, --cudnn and --with.</source>
        <translation>--driver verträgt sich weder mit --prefix noch mit --cudnn oder --with.</translation>
    </message>
    <message>
        <source>--with and --cudnn none contradict each other.</source>
        <translation>--with und --cudnn none widersprechen sich.</translation>
    </message>
    <message>
        <source>There is nothing that the wizard can safely fix by itself.</source>
        <translation>Es gibt nichts, was der Assistent selbst sicher beheben kann.</translation>
    </message>
    <message>
        <source>Fix what the doctor has found</source>
        <translation>Beheben, was die Diagnose gefunden hat</translation>
    </message>
    <message>
        <source>The driver is installed, and its module is there for the next boot. It is loaded when the machine restarts.</source>
        <translation>Der Treiber ist installiert, und sein Modul liegt für den nächsten Systemstart bereit. Es wird beim Neustart des Rechners geladen.</translation>
    </message>
    <message>
        <source>The wizard knows %1 only for %2 processors, and this machine is %3.</source>
        <translation>Der Assistent kennt %1 nur für %2-Prozessoren, und dieser Rechner ist %3.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s driver</source>
        <translation>NVIDIAs Treiber</translation>
    </message>
    <message>
        <source>the runfile of CUDA %1</source>
        <translation>das Runfile von CUDA %1</translation>
    </message>
    <message>
        <source>%1 goes into a toolkit, and this set has none. Choose another route.</source>
        <translation>%1 gehört in ein Toolkit, und diese Kombination hat keines. Wählen Sie einen anderen Weg.</translation>
    </message>
    <message>
        <source>No %1 for CUDA %2 is known.</source>
        <translation>Für CUDA %2 ist kein %1 bekannt.</translation>
    </message>
    <message>
        <source>%1 for CUDA %2 has no code for the %3.</source>
        <translation>%1 für CUDA %2 hat keinen Code für die %3.</translation>
    </message>
    <message>
        <source>The wizard installs drivers only on %1. Here, take the one from your distribution.</source>
        <translation>Der Assistent installiert Treiber nur auf %1. Nehmen Sie hier den Ihrer Distribution.</translation>
    </message>
    <message>
        <source>CUDA %1 is the newest that has a fitting %2.</source>
        <translation>CUDA %1 ist das neueste, für das es ein passendes %2 gibt.</translation>
    </message>
    <message>
        <source>%1 stays: it is already in that toolkit, and it fits.</source>
        <translation>%1 bleibt: Es ist schon in diesem Toolkit, und es passt.</translation>
    </message>
    <message>
        <source>%1 comes from your file.</source>
        <translation>%1 stammt aus Ihrer Datei.</translation>
    </message>
    <message>
        <source>%1 comes as NVIDIA&apos;s packages, which are pinned to that version.</source>
        <translation>%1 kommt als NVIDIAs Pakete, die auf diese Version festgelegt werden.</translation>
    </message>
    <message>
        <source>%1 is the release for the version that you asked for.</source>
        <translation>%1 ist die Ausgabe zu der Version, die Sie verlangt haben.</translation>
    </message>
    <message>
        <source>%1 is the last that has code for the %2.</source>
        <translation>%1 ist das letzte mit Code für die %2.</translation>
    </message>
    <message>
        <source>%1 is the newest that does not disturb the frameworks that are installed.</source>
        <translation>%1 ist das neueste, das die installierten Frameworks nicht stört.</translation>
    </message>
    <message>
        <source>%1 is the newest on offer that %2 can load.</source>
        <translation>%1 ist das neueste verfügbare, das %2 laden kann.</translation>
    </message>
    <message>
        <source>%1 is the newest on offer for CUDA %2.</source>
        <translation>%1 ist das neueste verfügbare für CUDA %2.</translation>
    </message>
    <message>
        <source>No %1 that fits this set can be had, so it stays only in the toolkit that has it now.</source>
        <translation>Es ist kein %1 zu haben, das zu dieser Kombination passt. Es bleibt daher nur in dem Toolkit, das es jetzt hat.</translation>
    </message>
    <message>
        <source>one of %1 with an optional =VERSION</source>
        <translation>eines von %1, wahlweise mit =VERSION</translation>
    </message>
    <message>
        <source>This wizard knows the releases up to %1, so newer versions may exist. A newer wizard would know them.</source>
        <translation>Dieser Assistent kennt die Ausgaben bis %1, es kann also neuere Versionen geben. Ein neuerer Assistent würde sie kennen.</translation>
    </message>
    <message>
        <source>%1 is missing or not valid.</source>
        <translation>%1 fehlt oder ist ungültig.</translation>
    </message>
    <message>
        <source>%1 is unknown.</source>
        <translation>%1 ist unbekannt.</translation>
    </message>
    <message>
        <source>The catalog is damaged.</source>
        <translation>Der Katalog ist beschädigt.</translation>
    </message>
    <message>
        <source>GPU work fails on this machine. Fix the first error first.</source>
        <translation>GPU-Arbeit schlägt auf diesem Rechner fehl. Beheben Sie zuerst den ersten Fehler.</translation>
    </message>
    <message>
        <source>It has a sparse file. Pack it again without tar&apos;s option --sparse.</source>
        <translation>Es enthält eine Sparse-Datei. Packen Sie es ohne die tar-Option --sparse neu.</translation>
    </message>
    <message>
        <source>Its format is %1. The wizard reads tar archives, also those that xz or gzip has compressed.</source>
        <translation>Sein Format ist %1. Der Assistent liest tar-Archive, auch mit xz oder gzip komprimierte.</translation>
    </message>
    <message>
        <source>Build the module now, and not during the next boot</source>
        <translation>Das Modul jetzt bauen, nicht erst beim nächsten Systemstart</translation>
    </message>
    <message>
        <source>Secure Boot is on, and somebody has to confirm the module&apos;s key at the console during the next boot.</source>
        <translation>Secure Boot ist an, und jemand muss den Schlüssel des Moduls beim nächsten Systemstart an der Konsole bestätigen.</translation>
    </message>
    <message>
        <source>To compile against %2, pass -I%1/include and -L%1/lib64.</source>
        <translation>Um gegen %2 zu kompilieren, geben Sie -I%1/include und -L%1/lib64 an.</translation>
    </message>
    <message>
        <source>%1 needs the standard components, and %2 has only the minimal ones.</source>
        <translation>%1 braucht die Standardkomponenten, und %2 hat nur die minimalen.</translation>
    </message>
    <message>
        <source>%1 licence</source>
        <translation>Lizenz von %1</translation>
    </message>
    <message>
        <source>For undo, the %1 that is replaced is kept in %2.</source>
        <translation>Für die Rücknahme wird das ersetzte %1 in %2 aufbewahrt.</translation>
    </message>
    <message>
        <source>Delete the %1 that is there, so that no part of it can be loaded</source>
        <translation>Das vorhandene %1 löschen, damit kein Teil davon geladen werden kann</translation>
    </message>
    <message>
        <source>Keep only the libraries for this version of CUDA</source>
        <translation>Nur die Bibliotheken für diese CUDA-Version behalten</translation>
    </message>
    <message>
        <source>These have changed since, and the earlier version would be mixed with them:</source>
        <translation>Diese haben sich seitdem geändert, und die frühere Version würde mit ihnen vermischt:</translation>
    </message>
    <message>
        <source>For VS Code or another editor, the interpreter is %1</source>
        <translation>Für VS Code oder einen anderen Editor ist der Interpreter %1</translation>
    </message>
    <message>
        <source>Uninstall one environment at a time.</source>
        <translation>Deinstallieren Sie jeweils nur eine Umgebung.</translation>
    </message>
    <message>
        <source>All that a project&apos;s files ask for.</source>
        <translation>Alles, was die Dateien eines Projekts verlangen.</translation>
    </message>
    <message>
        <source>What it is for: development (the default), or one of %1. It may have =VERSION, and several share one environment.</source>
        <translation>Der Zweck: development (Vorgabe) oder eines von %1. =VERSION ist möglich, und mehrere teilen sich eine Umgebung.</translation>
    </message>
    <message>
        <source>A project&apos;s folder, or one of its files, that says what it needs.</source>
        <translation>Der Ordner eines Projekts oder eine seiner Dateien, die angibt, was es braucht.</translation>
    </message>
    <message>
        <source>The Python of a new environment, such as 3.12.</source>
        <translation>Das Python einer neuen Umgebung, etwa 3.12.</translation>
    </message>
    <message>
        <source>Register the environment as a Jupyter kernel.</source>
        <translation>Die Umgebung als Jupyter-Kernel registrieren.</translation>
    </message>
    <message>
        <source>An index that stands in for the framework&apos;s own. {variant} in it becomes a name such as cu126.</source>
        <translation>Ein Index, der den eigenen des Frameworks ersetzt. {variant} darin wird zu einem Namen wie cu126.</translation>
    </message>
    <message>
        <source>A channel that stands in for conda-forge.</source>
        <translation>Ein Kanal, der conda-forge ersetzt.</translation>
    </message>
    <message>
        <source>Further lines: %1. --json lists them all.</source>
        <translation>Weitere Zeilen: %1. --json listet alle auf.</translation>
    </message>
    <message>
        <source>What the project asks for</source>
        <translation>Was das Projekt verlangt</translation>
    </message>
    <message>
        <source>Passed over</source>
        <translation>Übergangen</translation>
    </message>
    <message>
        <source>--python-version, --package and --kernel need an environment. Name what it is for with --for or --project.</source>
        <translation>--python-version, --package und --kernel brauchen eine Umgebung. Nennen Sie ihren Zweck mit --for oder --project.</translation>
    </message>
    <message>
        <source>a version such as 3.12, and no --python beside it</source>
        <translation>eine Version wie 3.12, und kein --python daneben</translation>
    </message>
    <message>
        <source>--%1 takes no user name or password. Put those into ~/.netrc.</source>
        <translation>--%1 nimmt weder Benutzernamen noch Passwort an. Tragen Sie diese in ~/.netrc ein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a package.</source>
        <translation>„%1“ ist kein Name eines Pakets.</translation>
    </message>
    <message>
        <source>Write it as for pip, such as pandas or numpy&lt;2.</source>
        <translation>Schreiben Sie ihn wie für pip, etwa pandas oder numpy&lt;2.</translation>
    </message>
    <message>
        <source>The project cannot run on this machine as its files have it.</source>
        <translation>So wie seine Dateien es vorgeben, kann das Projekt auf diesem Rechner nicht laufen.</translation>
    </message>
    <message>
        <source>The project has no environment yet.</source>
        <translation>Das Projekt hat noch keine Umgebung.</translation>
    </message>
    <message>
        <source>The wheels could not be listed, so they are not pinned.</source>
        <translation>Die Wheels konnten nicht aufgelistet werden und sind daher nicht festgelegt.</translation>
    </message>
    <message>
        <source>These came from no index of wheels, so they are not carried over from the old environment: %1</source>
        <translation>Diese stammen aus keinem Wheel-Index und werden daher nicht aus der alten Umgebung übernommen: %1</translation>
    </message>
    <message>
        <source>No release of %1 runs on the %2. It needs compute capability %3 or later, and this GPU has %4.</source>
        <translation>Keine Version von %1 läuft auf der %2. Nötig ist Compute Capability %3 oder höher, und diese GPU hat %4.</translation>
    </message>
    <message>
        <source>%1 does not run on %2.</source>
        <translation>%1 läuft nicht mit %2.</translation>
    </message>
    <message>
        <source>%1 needs an environment of its own, and cannot share one with %2.</source>
        <translation>%1 braucht eine eigene Umgebung und kann keine mit %2 teilen.</translation>
    </message>
    <message>
        <source>%1 needs CUDA %2, and %3 has CUDA %4.</source>
        <translation>%1 braucht CUDA %2, und %3 hat CUDA %4.</translation>
    </message>
    <message>
        <source>%1 needs cuDNN %2, which %3 does not bring.</source>
        <translation>%1 braucht cuDNN %2, das %3 nicht mitbringt.</translation>
    </message>
    <message>
        <source>%1 needs Python %2 to %3, and this set has %4.</source>
        <translation>%1 braucht Python %2 bis %3, und diese Kombination hat %4.</translation>
    </message>
    <message>
        <source>The project needs %1.</source>
        <translation>Das Projekt braucht %1.</translation>
    </message>
    <message>
        <source>This line leads to CUDA %1.</source>
        <translation>Diese Zeile führt zu CUDA %1.</translation>
    </message>
    <message>
        <source>The image does not decide, because the packages bring their own CUDA.</source>
        <translation>Das Image entscheidet nicht, denn die Pakete bringen ihr eigenes CUDA mit.</translation>
    </message>
    <message>
        <source>This compiles CUDA code, so the project needs nvcc.</source>
        <translation>Hier wird CUDA-Code kompiliert, daher braucht das Projekt nvcc.</translation>
    </message>
    <message>
        <source>This set has %1, which is not what the project asks for in %2</source>
        <translation>Diese Kombination hat %1. Das Projekt verlangt etwas anderes in %2</translation>
    </message>
    <message>
        <source>The build for CUDA %1 is taken, as it suits this machine. The project asks for CUDA %2 in %3</source>
        <translation>Es wird der Build für CUDA %1 genommen, da er zu diesem Rechner passt. Das Projekt verlangt CUDA %2 in %3</translation>
    </message>
    <message>
        <source>the build for CUDA %1</source>
        <translation>den Build für CUDA %1</translation>
    </message>
    <message>
        <source>Application</source>
        <translation>Anwendung</translation>
    </message>
    <message>
        <source>Prepare for %1</source>
        <translation>Für %1 vorbereiten</translation>
    </message>
    <message>
        <source>The wizard does not install %1 itself. Once the driver works, get it from %2</source>
        <translation>Der Assistent installiert %1 selbst nicht. Sobald der Treiber läuft, holen Sie es von %2</translation>
    </message>
    <message>
        <source>The wizard does not install %1 itself. Clone %2 and, in this environment, run: pip install -r requirements.txt</source>
        <translation>Der Assistent installiert %1 selbst nicht. Klonen Sie %2 und führen Sie in dieser Umgebung aus: pip install -r requirements.txt</translation>
    </message>
    <message>
        <source>%1 (%2) is the build of the version that was asked for that fits best.</source>
        <translation>%1 (%2) ist der am besten passende Build der verlangten Version.</translation>
    </message>
    <message>
        <source>It gets an environment of its own, with its own Python %1.</source>
        <translation>Es bekommt eine eigene Umgebung mit eigenem Python %1.</translation>
    </message>
    <message>
        <source>%1 brings its own CUDA, so it needs nothing but the driver.</source>
        <translation>%1 bringt sein eigenes CUDA mit und braucht daher nur den Treiber.</translation>
    </message>
    <message>
        <source>%1 is the newest allowed release that goes with %2 on this GPU.</source>
        <translation>%1 ist die neueste erlaubte Version, die auf dieser GPU zu %2 passt.</translation>
    </message>
    <message>
        <source>Of the project&apos;s alternatives for the GPU, %1 is taken.</source>
        <translation>Von den GPU-Alternativen des Projekts wird %1 genommen.</translation>
    </message>
    <message>
        <source>%1 has no wheel for %2, so it is compiled here. That can take hours.</source>
        <translation>%1 hat kein Wheel für %2 und wird daher hier kompiliert. Das kann Stunden dauern.</translation>
    </message>
    <message>
        <source>%1 would run on Python %2, which the project rules out in %3</source>
        <translation>%1 liefe mit Python %2. Das schließt das Projekt aus in %3</translation>
    </message>
    <message>
        <source>The wizard knows no release of %1 that fits the project&apos;s files, as in %2</source>
        <translation>Der Assistent kennt keine Version von %1, die zu den Dateien des Projekts passt, etwa zu %2</translation>
    </message>
    <message>
        <source>No CUDA Toolkit is needed: NVIDIA&apos;s wheels bring the libraries of CUDA %1.</source>
        <translation>Es wird kein CUDA Toolkit gebraucht: NVIDIAs Wheels bringen die Bibliotheken von CUDA %1 mit.</translation>
    </message>
    <message>
        <source>CUDA %1 is added because %2 compiles kernels with nvcc.</source>
        <translation>CUDA %1 kommt hinzu, weil %2 Kernel mit nvcc kompiliert.</translation>
    </message>
    <message>
        <source>To take that set, add: %1</source>
        <translation>Für diese Kombination ergänzen Sie: %1</translation>
    </message>
    <message>
        <source>It holds no program.</source>
        <translation>Es enthält kein Programm.</translation>
    </message>
    <message>
        <source>Python %1.</source>
        <translation>Python %1.</translation>
    </message>
    <message>
        <source>The driver&apos;s packages are left out.</source>
        <translation>Die Pakete des Treibers bleiben weg.</translation>
    </message>
    <message>
        <source>To have the driver&apos;s packages in it too, make the bundle on a machine or in a container that runs %1, and whose package sources have that driver.</source>
        <translation>Damit auch die Pakete des Treibers enthalten sind, erstellen Sie das Offline-Paket auf einem Rechner oder in einem Container mit %1, dessen Paketquellen diesen Treiber haben.</translation>
    </message>
    <message>
        <source>a name of letters, digits and hyphens</source>
        <translation>einen Namen aus Buchstaben, Ziffern und Bindestrichen</translation>
    </message>
    <message>
        <source>a version such as 3.12</source>
        <translation>eine Version wie 3.12</translation>
    </message>
    <message>
        <source>names such as pandas or numpy&lt;2</source>
        <translation>Namen wie pandas oder numpy&lt;2</translation>
    </message>
    <message>
        <source>the name of that package&apos;s file, and its checksum</source>
        <translation>den Dateinamen dieses Pakets und seine Prüfsumme</translation>
    </message>
    <message>
        <source>Have uv heed those versions while the environment is active</source>
        <translation>uv diese Versionen beachten lassen, solange die Umgebung aktiv ist</translation>
    </message>
    <message>
        <source>Keep a later pip install from replacing the build for CUDA</source>
        <translation>Verhindern, dass ein späteres pip install den Build für CUDA ersetzt</translation>
    </message>
    <message>
        <source>Have its pip heed those versions, and know the index</source>
        <translation>Ihr pip diese Versionen beachten lassen und ihm den Index nennen</translation>
    </message>
    <message>
        <source>Let its Python find the libraries of CUDA without being activated</source>
        <translation>Ihr Python die CUDA-Bibliotheken ohne Aktivierung finden lassen</translation>
    </message>
    <message>
        <source>Describe it as a Jupyter kernel</source>
        <translation>Sie als Jupyter-Kernel beschreiben</translation>
    </message>
    <message>
        <source>Create the folder of your Jupyter kernels</source>
        <translation>Den Ordner Ihrer Jupyter-Kernel anlegen</translation>
    </message>
    <message>
        <source>Let Jupyter find it</source>
        <translation>Sie für Jupyter auffindbar machen</translation>
    </message>
    <message>
        <source>This needs micromamba, mamba or conda. None of them was found, and micromamba cannot be fetched.</source>
        <translation>Dafür wird micromamba, mamba oder conda gebraucht. Keines wurde gefunden, und micromamba lässt sich nicht holen.</translation>
    </message>
    <message>
        <source>The project has packages taken from %1. Go on only if you trust it. It is named in %2</source>
        <translation>Das Projekt lässt Pakete von %1 holen. Fahren Sie nur fort, wenn Sie dieser Quelle vertrauen. Sie steht in %2</translation>
    </message>
    <message>
        <source>Make the environment from conda-forge</source>
        <translation>Die Umgebung aus conda-forge erstellen</translation>
    </message>
    <message>
        <source>Register %1 with Jupyter</source>
        <translation>%1 bei Jupyter registrieren</translation>
    </message>
    <message>
        <source>To register your environment with Jupyter, run in it: python -m ipykernel install --user</source>
        <translation>Um Ihre Umgebung bei Jupyter zu registrieren, führen Sie darin aus: python -m ipykernel install --user</translation>
    </message>
    <message>
        <source>A copy of %1 is built, which runs its code as you. It is named in %2</source>
        <translation>Eine Kopie von %1 wird gebaut, wobei sein Code mit Ihren Rechten läuft. Es steht in %2</translation>
    </message>
    <message>
        <source>A package is taken from the address in %1</source>
        <translation>Ein Paket kommt von der Adresse in %1</translation>
    </message>
    <message>
        <source>A package is fetched and built, which runs its code as you, from the address in %1</source>
        <translation>Ein Paket wird geholt und gebaut, wobei sein Code mit Ihren Rechten läuft. Die Adresse steht in %1</translation>
    </message>
    <message>
        <source>Write down which versions may be installed</source>
        <translation>Festhalten, welche Versionen installiert werden dürfen</translation>
    </message>
    <message>
        <source>Install the wheels of %1, with NVIDIA&apos;s libraries</source>
        <translation>Die Wheels von %1 mit NVIDIAs Bibliotheken installieren</translation>
    </message>
    <message>
        <source>Install the wheels</source>
        <translation>Die Wheels installieren</translation>
    </message>
    <message>
        <source>Add %1, if the index has it</source>
        <translation>%1 hinzufügen, falls der Index es hat</translation>
    </message>
    <message>
        <source>Copy %1, so that its build leaves the project as it is</source>
        <translation>%1 kopieren, damit der Build das Projekt unverändert lässt</translation>
    </message>
    <message>
        <source>Fetch or build the other packages</source>
        <translation>Die übrigen Pakete holen oder bauen</translation>
    </message>
    <message>
        <source>The index cannot be reached, so this plan does not list the wheels.</source>
        <translation>Der Index ist nicht erreichbar, daher listet dieser Plan die Wheels nicht auf.</translation>
    </message>
    <message>
        <source>This plan installs no packages. Compiling kernels needs g++ and the headers of Python.</source>
        <translation>Dieser Plan installiert keine Pakete. Zum Kompilieren von Kerneln werden g++ und die Header von Python gebraucht.</translation>
    </message>
    <message>
        <source>Give root a copy of its own of the bundle&apos;s packages</source>
        <translation>root eine eigene Kopie der Pakete aus dem Offline-Paket geben</translation>
    </message>
    <message>
        <source>Take its kernel out of Jupyter</source>
        <translation>Ihren Kernel aus Jupyter entfernen</translation>
    </message>
    <message>
        <source>This file has no list of dependencies.</source>
        <translation>Diese Datei hat keine Liste von Abhängigkeiten.</translation>
    </message>
    <message>
        <source>An ARG of this image has no default, so the image is passed over.</source>
        <translation>Ein ARG dieses Images hat keinen Vorgabewert, daher wird das Image übergangen.</translation>
    </message>
    <message>
        <source>It is nested more than %1 levels deep, or has more than %2 values.</source>
        <translation>Sie ist tiefer als %1 Ebenen verschachtelt oder hat mehr als %2 Werte.</translation>
    </message>
    <message>
        <source>Line %1 is malformed: %2</source>
        <translation>Zeile %1 ist fehlerhaft: %2</translation>
    </message>
    <message>
        <source>It has more than %1 requirements.</source>
        <translation>Sie hat mehr als %1 Anforderungen.</translation>
    </message>
    <message>
        <source>This line is not understood, so it is passed over.</source>
        <translation>Diese Zeile wird nicht verstanden und daher übergangen.</translation>
    </message>
    <message>
        <source>It is no file that you can read.</source>
        <translation>Es ist keine Datei, die Sie lesen können.</translation>
    </message>
    <message>
        <source>The project has more than %1 such files.</source>
        <translation>Das Projekt hat mehr als %1 solcher Dateien.</translation>
    </message>
    <message>
        <source>The wizard runs no code of a project, so it cannot read this file.</source>
        <translation>Der Assistent führt keinen Code eines Projekts aus und kann diese Datei daher nicht lesen.</translation>
    </message>
    <message>
        <source>This line is passed over, because %1 decides.</source>
        <translation>Diese Zeile wird übergangen, weil %1 entscheidet.</translation>
    </message>
    <message>
        <source>%1 has no file that says what it needs.</source>
        <translation>%1 hat keine Datei, die angibt, was es braucht.</translation>
    </message>
    <message>
        <source>The wizard looks for requirements.txt, pyproject.toml, environment.yml and Dockerfile.</source>
        <translation>Der Assistent sucht nach requirements.txt, pyproject.toml, environment.yml und Dockerfile.</translation>
    </message>
    <message>
        <source>If the file has another name, give that file as the project.</source>
        <translation>Falls die Datei anders heißt, geben Sie diese Datei als Projekt an.</translation>
    </message>
    <message>
        <source>There is no project at %1.</source>
        <translation>Unter %1 gibt es kein Projekt.</translation>
    </message>
    <message>
        <source>Files include each other more than %1 levels deep.</source>
        <translation>Dateien binden einander mehr als %1 Ebenen tief ein.</translation>
    </message>
    <message>
        <source>The project has no such file, so this line is passed over.</source>
        <translation>Das Projekt hat keine solche Datei, daher wird diese Zeile übergangen.</translation>
    </message>
    <message>
        <source>The wizard does not use this option.</source>
        <translation>Der Assistent verwendet diese Option nicht.</translation>
    </message>
    <message>
        <source>The project itself is not installed, as that writes into its folder. Run it from there.</source>
        <translation>Das Projekt selbst wird nicht installiert, da das in seinen Ordner schreibt. Starten Sie es von dort.</translation>
    </message>
    <message>
        <source>It has no wheel for %1.</source>
        <translation>Sie hat kein Wheel für %1.</translation>
    </message>
    <message>
        <source>No set of wheels fits together.</source>
        <translation>Keine Kombination von Wheels passt zusammen.</translation>
    </message>
    <message>
        <source>The index of wheels cannot be asked.</source>
        <translation>Der Wheel-Index lässt sich nicht abfragen.</translation>
    </message>
    <message>
        <source>The wizard knows no uv for this processor.</source>
        <translation>Der Assistent kennt kein uv für diesen Prozessor.</translation>
    </message>
    <message>
        <source>%1 is left out, because the index has none that fits this set.</source>
        <translation>%1 bleibt weg, weil der Index keine Version hat, die zu dieser Kombination passt.</translation>
    </message>
    <message>
        <source>The index&apos;s %1 has the checksum %2.</source>
        <translation>%1 hat im Index die Prüfsumme %2.</translation>
    </message>
    <message>
        <source>The index has no such file that suits this machine.</source>
        <translation>Der Index hat keine solche Datei, die zu diesem Rechner passt.</translation>
    </message>
    <message>
        <source>These have no wheel for this Python, so they are built, which runs their code as you: %1</source>
        <translation>Diese haben kein Wheel für dieses Python und werden gebaut, wobei ihr Code mit Ihren Rechten läuft: %1</translation>
    </message>
    <message>
        <source>The index gives no checksum for these, so it is checked only that they are whole: %1</source>
        <translation>Für diese nennt der Index keine Prüfsumme, daher wird nur geprüft, ob sie vollständig sind: %1</translation>
    </message>
    <message>
        <source>uv cannot be had, so pip installs. That is slower, and the wheels are not listed beforehand.</source>
        <translation>uv ist nicht zu bekommen, daher installiert pip. Das ist langsamer, und die Wheels werden nicht vorab aufgelistet.</translation>
    </message>
    <message>
        <source>%1 (project)</source>
        <translation>%1 (Projekt)</translation>
    </message>
    <message>
        <source>The computation failed: %1</source>
        <translation>Die Berechnung ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>Its result</source>
        <translation>Ihr Ergebnis</translation>
    </message>
    <message>
        <source>Verified: what is in the environment computed on the GPU, and its result agrees with the CPU&apos;s.</source>
        <translation>Bestätigt: Was in der Umgebung ist, hat auf der GPU gerechnet, und das Ergebnis stimmt mit dem der CPU überein.</translation>
    </message>
    <message>
        <source>Verified: a kernel ran on the GPU, and its result agrees with the CPU&apos;s.</source>
        <translation>Bestätigt: Ein Kernel lief auf der GPU, und sein Ergebnis stimmt mit dem der CPU überein.</translation>
    </message>
    <message>
        <source>The driver compiled a kernel, and ran it on each GPU with the right result.</source>
        <translation>Der Treiber hat einen Kernel kompiliert und auf jeder GPU mit dem richtigen Ergebnis ausgeführt.</translation>
    </message>
    <message>
        <source>With uninstall, --python names an environment that the wizard has made.</source>
        <translation>Bei uninstall nennt --python eine Umgebung, die der Assistent erstellt hat.</translation>
    </message>
    <message>
        <source>Another package for the environment, such as pandas or numpy&lt;2. It can be given for each.</source>
        <translation>Ein weiteres Paket für die Umgebung, etwa pandas oder numpy&lt;2. Kann für jedes angegeben werden.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s libraries come in the versions that %1 needs, whatever this line and its like say.</source>
        <translation>NVIDIAs Bibliotheken kommen in den Versionen, die %1 braucht, unabhängig von dieser und ähnlichen Zeilen.</translation>
    </message>
    <message>
        <source>Commands are shown and logged, so a password or token is left out. Put it into ~/.netrc. It is in %1</source>
        <translation>Befehle werden angezeigt und protokolliert, daher bleibt ein Passwort oder Token weg. Tragen Sie es in ~/.netrc ein. Es steht in %1</translation>
    </message>
    <message>
        <source>No wheel of %1 in the index has a checksum that the project names.</source>
        <translation>Kein Wheel von %1 im Index hat eine Prüfsumme, die das Projekt nennt.</translation>
    </message>
    <message>
        <source>To have that in every new terminal, run: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the output to eval, or in fish to source, and this shell uses that toolkit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have every new terminal use the default toolkit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give --add or --remove, not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With env: bash, zsh or fish. The default is the one that $SHELL names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With env: add one line to the shell&apos;s start-up file, so that every new terminal has these settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With env: remove the wizard&apos;s lines from the shell&apos;s start-up file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the last patch release of that TensorFlow, or accept the unchecked file (--force).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the driver as it is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build it from source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on without a compiler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patch the headers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the default compiler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the rolling packages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a new environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish it or roll it back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repair libcuda in WSL2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use driver %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try a newer driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use cuDNN %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use NVIDIA&apos;s archives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uninstall it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the desktop does not come back, press Ctrl+Alt+F3, log in, and run this command. It undoes the driver change. Write it down or take a photo of it now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel loads the driver when the machine starts, so the fix needs a restart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 works with %2, and needs no activation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New terminals start with %1 activated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To use %1, activate its environment in a terminal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvcc is on the PATH in every new terminal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To use nvcc, a terminal needs this toolkit on its PATH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wizard has no line in your shell&apos;s start-up file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the wizard&apos;s settings from your shell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terminals that are already open do not change. Open a new one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No terminal program was found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a terminal yourself, and paste these lines into it:</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>An earlier run was cut off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on with the build</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The driver change needs a restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First see what to expect, and how to undo it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secure Boot refuses the driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The module&apos;s key was not confirmed at the last boot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something needs fixing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of your environments cannot use the GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can build CUDA programs here, but not run them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is installed yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose what you want to run, and the wizard installs the driver with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU works</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No problem was found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can give the build up instead (cuda-wizard undo).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one of them on the Manage page, or name its full version or its folder (--prefix, --python).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install something first (cuda-wizard install).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or make nvcc accept the default one, at the risk of wrong results (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 asks for a TensorRT that pip cannot get, so the wizard installs its corrected release, post1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not find its own CUDA libraries, so the wizard links them into TensorFlow&apos;s folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no GPU to build for, so compute capability %1 is taken. You can name another GPU (--gpu).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wizard replaces nothing in your environment. Uninstall it there, or let the wizard make a new environment (leave out --python).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You install it afterwards, from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python %1, in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Built from source, for Python %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a new environment, with Python %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From packages</source>
        <translation type="unfinished">Aus Paketen</translation>
    </message>
    <message>
        <source>In the toolkit&apos;s folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stays</source>
        <extracomment>What becomes of one part of a stack.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Included</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not included</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WSL1 has no access to the GPU. Convert this distribution from Windows with &quot;wsl --set-version NAME 2&quot;, or install a toolkit for building only (--no-driver).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs Python %2 to %3, and %4 is %5. In a new environment, the wizard gets a Python that fits (leave out --python).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has NVIDIA&apos;s wheels for CUDA %2, and those of %3 for CUDA %4 would overwrite their files. Let the wizard make a new environment (leave out --python).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To change the driver anyway, choose its branch (--driver-branch %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install into another folder, or take that cuDNN anyway (--cudnn %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can try that build anyway (--from-source).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you trust where it came from, you can go on anyway (--force).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can choose it yourself (--gpu %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project&apos;s files name nothing that is known to use an NVIDIA GPU. If it needs a framework, choose that (--for).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no PyTorch, TensorFlow or JAX to fit the rest to. Choose one to add (--for).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wizard replaces nothing in your environment. Let it make a new one (leave out --python).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The packages in %1: there was no time for them. They can be checked one environment at a time (--python).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No Python environment was found, so none was examined. One in an unusual place has to be named (--python).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install a driver that fits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the driver, to install it again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See what suits all GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make my %1 %2 work</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>There are %n such copies.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Install cuDNN again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install all of it again: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uninstall cuDNN %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the versions the same, take the other one off the loader&apos;s path, or run: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install cuDNN %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete that name, and install the version that your program wants: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the toolkit, to install it again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish the installation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish that upgrade with the package manager, or run: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the firmware</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install that library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install a %1 that works</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get one that fits, in an environment of its own: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use CUDA %1 in my shell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install that CUDA beside the one that is there: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you want it, this gets it a Python that fits: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update the initramfs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch the driver on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the other GPU drive the screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch that repository off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the driver for kernel %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install that gcc, and use it for this build alone: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upgrade the driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start an older kernel from the boot menu, or take a newer driver: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The driver&apos;s packages hold a module that is built for one kernel. Upgrade the whole system, so that the two fit again, and restart. For another flavour of kernel, run: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the package that keeps the headers up to date too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install %1 again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the missing libraries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the Linux driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install that package</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload nvidia-uvm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create that device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the programs that use the GPU, and run: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start Fabric Manager</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install nvidia-fabricmanager %1, and run: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install an older CUDA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or take an older CUDA: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install versions that fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the last versions that do: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add it to my shell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the toolkit to your shell&apos;s start-up file: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new terminal has no nvcc on its PATH. Do not install the distribution&apos;s toolkit for that, as it would be a second, older one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uninstall the distribution&apos;s toolkit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the distribution&apos;s toolkit: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get a compiler that fits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have nvcc pointed at an older one, and leave the default as it is: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it a compiler with the headers of an older glibc: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing, unless you compile extensions for a framework. Then install it with the toolkit of its CUDA (--with-toolkit).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mirror is incomplete. If it is a bundle, install the versions that its stack file names (--stack).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 downloaded. Checking and unpacking: %2%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the network and any proxy. Or use a mirror, or a bundle that was made on another machine (--mirror).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The environment&apos;s packages, from conda-forge or a copy of it (--conda-channel).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These and all that they depend on, from a package index (--index-url): %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An export cannot hold these packages, which only an install of the project brings (--project): %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the driver does not build for this kernel, try a newer driver from another source (--driver-route %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the driver as your system&apos;s manual says, and have the wizard leave it as it is (--no-driver).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update the system first, or go on anyway (--force).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another folder (--prefix).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it clashes with what is in your environment, let the wizard make a new one (leave out --python).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uninstall it first (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These packages would move on to each new CUDA, so they are swapped for pinned ones: %1. Your toolkits and the driver stay. You can keep the rolling packages instead (--keep-rolling).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can also go on without a compiler for nvcc (--no-compiler).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This plan changes nothing outside its folder, so it leaves the driver out. Install the driver separately (cuda-wizard install --driver --cuda %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ldconfig says here that libcuda.so.1 is not a symbolic link. The wizard can fix that (cuda-wizard repair-wsl).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cuDNN %1 stays in %2, and programs may load either. You can uninstall it (cuda-wizard uninstall --cudnn %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uninstall it first. To have the file checked line by line, plan for an empty folder (--prefix).</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) of input</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deletes %n installed file(s) from: %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Remove the cause, and check the machine again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wizard can go by their sizes instead (--force).</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) that were added or changed stay in %1: %2</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>cuDNN %1 in %2 is no part of a toolkit, so it stays. You can uninstall it separately (cuda-wizard uninstall --cudnn %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 used CUDA %2 in %3, which stays. You can uninstall it separately (cuda-wizard uninstall --cuda %2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download the one for %1, and use that file (--file).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put nvcc on the PATH of the fish shell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put nvcc on the PATH of zsh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New terminals already use %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is read-only, so the wizard cannot add a line to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add these lines with the tool that manages that file:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use %1 in every new terminal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create the folders for the settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New terminals no longer use %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the settings into a file of their own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add one line that reads that file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the wizard&apos;s line from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is read-only, so the wizard&apos;s line stays in it. It no longer does anything.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete that line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the settings that it reads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can still use it in a terminal (cuda-wizard env --cuda %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvcc cannot run from a path that has one of $ &quot; ` \ : ; in it. Call it through %1, as the wizard&apos;s settings for your shell do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the network and that tool&apos;s settings, or name a copy of the channel (--conda-channel).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix that, choose another source for the toolkit or the driver (--route, --driver-route), or leave the driver as it is (--no-driver).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the toolkit from NVIDIA&apos;s archives instead (--route archives).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update the system first, or take the toolkit from NVIDIA&apos;s archives (--route archives).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose that file again (--file), or another version (--cudnn).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the network, or name another package index (--index-url).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An ordinary mirror of PyPI has no builds such as +%1. Name the index of %2 as well (--framework-index %3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n action(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>damaged: %n file(s) missing or broken</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Remove those first if you do not need them. For an install, update the system, or choose another source for the driver (--driver-route).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a saved machine or a folder (--root, --machine), so the wizard only looks: it changes and runs nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart, or undo that change (cuda-wizard undo).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish that run or roll it back first (cuda-wizard resume).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The peak speed of the %1 is not known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 is far slower than it should be: it reaches %2 of its peak speed in FP32.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 reaches %2 of its peak speed in FP32, which is normal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program was keeping it %1% busy, which slows down your own programs. nvidia-smi names it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n convolution(s) were left out for lack of time.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more failed.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All %n convolution(s) agree with the CPU&apos;s results.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>By going on, you accept NVIDIA&apos;s terms: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cw::AddOnBoxes</name>
    <message>
        <source>More libraries</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cw::BenchmarkChart</name>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Durchlauf</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>That was not timed on this GPU.</source>
        <translation>Das wurde auf dieser GPU nicht gemessen.</translation>
    </message>
    <message>
        <source>The thin bar is from before: %1.</source>
        <translation>Der dünne Balken ist die frühere Messung: %1.</translation>
    </message>
    <message>
        <source>Up to %1 TFLOP/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layers of ResNet-50 on the %1, in batches of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The percentages are of its peak, %1 TFLOP/s.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cw::BundleDialog</name>
    <message>
        <source>%1 to download.</source>
        <translation>Download: %1.</translation>
    </message>
    <message>
        <source>A bundle for a machine with no network</source>
        <translation>Offline-Paket für einen Rechner ohne Netzwerk</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>&amp;Download</source>
        <translation>Herunter&amp;laden</translation>
    </message>
    <message>
        <source>Accept and &amp;download</source>
        <translation>Akzeptieren und herunter&amp;laden</translation>
    </message>
    <message>
        <source>&amp;Try again</source>
        <translation>Erneut versuc&amp;hen</translation>
    </message>
    <message>
        <source>The bundle is ready.</source>
        <translation>Das Offline-Paket ist fertig.</translation>
    </message>
    <message>
        <source>Copy the folder and the wizard to the other machine. There choose &quot;Use a bundle&quot; in the wizard, or run, with its path:</source>
        <translation>Kopieren Sie den Ordner und den Assistenten auf den anderen Rechner. Wählen Sie dort im Assistenten „Offline-Paket verwenden“, oder führen Sie aus (mit dem dortigen Pfad):</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>cw::CacheRow</name>
    <message>
        <source>&amp;Clear downloads</source>
        <translation>Downloads lös&amp;chen</translation>
    </message>
    <message>
        <source>Downloads kept for a reinstall: %1, of at most %2.</source>
        <translation>Für eine Neuinstallation aufbewahrte Downloads: %1 von höchstens %2.</translation>
    </message>
    <message>
        <source>No downloads are kept.</source>
        <translation>Keine aufbewahrten Downloads.</translation>
    </message>
</context>
<context>
    <name>cw::CommandsPage</name>
    <message>
        <source>Cancel and roll bac&amp;k</source>
        <translation>Abbrechen und zu&amp;rücknehmen</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Ausführen</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Wird gestartet…</translation>
    </message>
    <message>
        <source>Done. Nothing is left.</source>
        <translation>Fertig. Es ist nichts übrig.</translation>
    </message>
    <message>
        <source>Done. This is left:</source>
        <translation>Fertig. Noch übrig:</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>Fertig.</translation>
    </message>
    <message>
        <source>They may crash. Close them, and press Run again.</source>
        <translation>Sie könnten abstürzen. Beenden Sie sie, und drücken Sie erneut auf Ausführen.</translation>
    </message>
    <message>
        <source>Accept and &amp;run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not ru&amp;n</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The download has failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can walk away now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The commands run as soon as the download is complete. Leave this window open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run an&amp;yway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for your password…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelling as soon as this command has ended…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart to finish</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cw::DownloadPage</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>Komponente</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>You need not wait: go on and press Run, and the install starts when the download is complete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>During the run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cw::DownloadPanel</name>
    <message>
        <source>The download is paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation type="unfinished">Wird heruntergeladen</translation>
    </message>
    <message>
        <source>The download has failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The download is complete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished">%1 %</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation type="unfinished">F&amp;ortsetzen</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation type="unfinished">&amp;Pause</translation>
    </message>
</context>
<context>
    <name>cw::FindingList</name>
    <message>
        <source>Unknown: %1</source>
        <translation>Unbekannt: %1</translation>
    </message>
    <message>
        <source>In a terminal: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to do: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <translation type="unfinished">Details</translation>
    </message>
</context>
<context>
    <name>cw::FleetButton</name>
    <message>
        <source>For &amp;other machines</source>
        <translation>Für a&amp;ndere Rechner</translation>
    </message>
    <message>
        <source>Download a &amp;bundle, for one with no network…</source>
        <translation>&amp;Offline-Paket für Rechner ohne Netzwerk herunterladen…</translation>
    </message>
    <message>
        <source>Save a &amp;stack file…</source>
        <translation>&amp;Stack-Datei speichern…</translation>
    </message>
    <message>
        <source>Save a &amp;Dockerfile…</source>
        <translation>&amp;Dockerfile speichern…</translation>
    </message>
    <message>
        <source>Save an &amp;Ansible playbook…</source>
        <translation>&amp;Ansible-Playbook speichern…</translation>
    </message>
</context>
<context>
    <name>cw::HardwarePage</name>
    <message>
        <source>This machine</source>
        <translation>Dieser Rechner</translation>
    </message>
    <message>
        <source>Check &amp;again</source>
        <translation type="unfinished">Erneut &amp;prüfen</translation>
    </message>
    <message>
        <source>CUDA &amp;versions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Which library is loaded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for known problems…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on to have the GPU compute, and to time it.</source>
        <translation type="unfinished">Fahren Sie fort, um die GPU rechnen zu lassen und ihre Leistung zu messen.</translation>
    </message>
    <message>
        <source>Nothing is in the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The wizard has found %n problem(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>You can fix them now, or go on.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cw::ItemCard</name>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cw::LayerBars</name>
    <message>
        <source>%1 TFLOP/s</source>
        <translation>%1 TFLOP/s</translation>
    </message>
    <message>
        <source>before: %1</source>
        <translation>zuvor: %1</translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation>Benchmark</translation>
    </message>
</context>
<context>
    <name>cw::ManagePage</name>
    <message>
        <source>files are missing</source>
        <translation>Dateien fehlen</translation>
    </message>
    <message>
        <source>default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>What is installed</source>
        <translation>Was installiert ist</translation>
    </message>
    <message>
        <source>Looking at the installed files…</source>
        <translation>Installierte Dateien werden untersucht…</translation>
    </message>
    <message>
        <source>The next system upgrade may move it on to another CUDA. Pin it to prevent that.</source>
        <translation>Das nächste System-Upgrade kann es auf ein anderes CUDA umstellen. Fixieren Sie es, um das zu verhindern.</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>beschädigt</translation>
    </message>
    <message>
        <source>Remove &amp;everything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New terminals use %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is installed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upgrade to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uninstall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make it the default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin the version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking up the releases on offer…</source>
        <translation type="unfinished">Verfügbare Versionen werden abgefragt…</translation>
    </message>
</context>
<context>
    <name>cw::Notice</name>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
</context>
<context>
    <name>cw::OperationCard</name>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot be undone</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n more command(s) for backups and checks, and how each is undone</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>How each command is undone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The steps below run during the next boot, after which the machine restarts once more.</source>
        <translation type="unfinished">Die folgenden Schritte laufen beim nächsten Systemstart, danach startet der Rechner noch einmal neu.</translation>
    </message>
    <message>
        <source>Files</source>
        <translation type="unfinished">Dateien</translation>
    </message>
    <message>
        <source>The files that are deleted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>undo: %1</source>
        <translation type="unfinished">rückgängig: %1</translation>
    </message>
    <message>
        <source>if it fails: %1</source>
        <translation type="unfinished">bei Fehlschlag: %1</translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <translation type="unfinished">Details</translation>
    </message>
</context>
<context>
    <name>cw::Page</name>
    <message>
        <source>&amp;Try again</source>
        <translation>Erneut versuc&amp;hen</translation>
    </message>
    <message>
        <source>Save report…</source>
        <translation>Bericht speichern…</translation>
    </message>
    <message>
        <source>&amp;Save report…</source>
        <translation type="unfinished">Bericht &amp;speichern…</translation>
    </message>
    <message>
        <source>To attach to a post. It has no user names, host names or passwords.</source>
        <translation type="unfinished">Als Anhang für einen Beitrag. Er enthält keine Benutzernamen, Hostnamen oder Passwörter.</translation>
    </message>
    <message>
        <source>Asking the package manager…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to change.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cw::PasswordDialog</name>
    <message>
        <source>Run as root</source>
        <translation>Als root ausführen</translation>
    </message>
    <message>
        <source>The password goes to sudo, for the commands on this page, and is not kept.</source>
        <translation>Das Passwort geht für die Befehle auf dieser Seite an sudo und wird nicht gespeichert.</translation>
    </message>
    <message>
        <source>Enter your password</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cw::PlanSummary</name>
    <message numerus="yes">
        <source>%n more</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Installs %n package(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changes the version of %n package(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removes %n package(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Deletes files in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes less than a minute.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Takes about %n minute(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Takes several hours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The download of %1 comes before that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to download</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on the disk, which has %1 free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more while it builds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to load the new driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs no password: the commands run as you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asks for your password once. The commands with sudo run as root, and the others as you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asks for your password once, and runs the commands as root.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cw::PlanView</name>
    <message>
        <source>The commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>W&amp;hole script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole script</source>
        <translation type="unfinished">Ganzes Skript</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished">&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy for PowerShell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save for &amp;Windows…</source>
        <translation type="unfinished">Für W&amp;indows speichern…</translation>
    </message>
    <message>
        <source>Or repair it in Windows</source>
        <translation type="unfinished">Oder in Windows reparieren</translation>
    </message>
    <message>
        <source>Run the script as an administrator. It replaces two copies of libcuda by links, keeps the originals, and shuts WSL down. Installing the Windows driver again reverts it.</source>
        <translation type="unfinished">Führen Sie das Skript als Administrator aus. Es ersetzt zwei Kopien von libcuda durch Links, bewahrt die Originale auf und fährt WSL herunter. Eine Neuinstallation des Windows-Treibers macht das rückgängig.</translation>
    </message>
</context>
<context>
    <name>cw::RestartPage</name>
    <message>
        <source>&amp;Restart now</source>
        <translation>Jetzt &amp;neu starten</translation>
    </message>
    <message>
        <source>The one-time password is %1</source>
        <translation>Das Einmalpasswort lautet %1</translation>
    </message>
    <message>
        <source>After the restart the wizard opens again, and checks that everything works.</source>
        <translation>Nach dem Neustart öffnet sich der Assistent wieder und prüft, ob alles funktioniert.</translation>
    </message>
    <message>
        <source>After the restart, open the wizard yourself and choose &quot;Check this machine&quot;.</source>
        <translation>Öffnen Sie den Assistenten nach dem Neustart selbst und wählen Sie „Diesen Rechner prüfen“.</translation>
    </message>
    <message>
        <source>Restarting…</source>
        <translation>Neustart läuft…</translation>
    </message>
    <message>
        <source>The system did not restart.</source>
        <translation>Das System wurde nicht neu gestartet.</translation>
    </message>
    <message>
        <source>Restart it from the desktop&apos;s menu.</source>
        <translation>Starten Sie es über das Menü des Desktops neu.</translation>
    </message>
    <message>
        <source>Restart to finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart &amp;later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save your work before you restart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happens next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A blue screen asks for a password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the screen stays black</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cw::RouteBar</name>
    <message>
        <source>Page %1 of %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cw::RunPanel</name>
    <message>
        <source>Rolling back: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cw::Runner</name>
    <message>
        <source>This step failed: %1</source>
        <translation>Dieser Schritt ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>This step could not be undone: %1</source>
        <translation>Dieser Schritt konnte nicht rückgängig gemacht werden: %1</translation>
    </message>
    <message>
        <source>Cancelled. Everything is as it was before.</source>
        <translation>Abgebrochen. Alles ist wie zuvor.</translation>
    </message>
    <message>
        <source>The run failed, and everything is as it was before.</source>
        <translation>Der Vorgang ist fehlgeschlagen, und alles ist wie zuvor.</translation>
    </message>
    <message>
        <source>Remove the cause and try again. The full log is %1.</source>
        <translation>Beseitigen Sie die Ursache und versuchen Sie es erneut. Das vollständige Protokoll steht in %1.</translation>
    </message>
    <message>
        <source>Nothing was changed, because the system is no longer as the plan expects.</source>
        <translation>Es wurde nichts geändert, weil das System nicht mehr so ist, wie der Plan es erwartet.</translation>
    </message>
    <message>
        <source>Once that is put right, start again to get a new plan.</source>
        <translation>Beginnen Sie von vorn, sobald das behoben ist, um einen neuen Plan zu erhalten.</translation>
    </message>
    <message>
        <source>The run could not start, and nothing was changed.</source>
        <translation>Der Vorgang konnte nicht starten, und es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>The run went to its end, but a step that cannot be undone failed.</source>
        <translation>Der Vorgang lief bis zum Ende, aber ein nicht umkehrbarer Schritt ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>The run stopped part of the way.</source>
        <translation>Der Vorgang wurde mittendrin beendet.</translation>
    </message>
    <message>
        <source>Remove the cause, then start the wizard again, or run: %1
To give the run up and leave things as they are, delete %2.</source>
        <translation>Beseitigen Sie die Ursache und starten Sie dann den Assistenten erneut, oder führen Sie aus: %1
Um den Vorgang aufzugeben und alles so zu lassen, wie es ist, löschen Sie %2.</translation>
    </message>
    <message>
        <source>Programs are using the GPU, or files that would be removed or replaced.</source>
        <translation>Programme verwenden die GPU oder Dateien, die entfernt oder ersetzt würden.</translation>
    </message>
    <message>
        <source>The undo stopped part of the way. Its backups are kept.</source>
        <translation>Die Rücknahme ist unterwegs stehen geblieben. Ihre Sicherungen bleiben erhalten.</translation>
    </message>
    <message>
        <source>Remove the cause, and undo again. The full log is %1.</source>
        <translation>Beheben Sie die Ursache, und nehmen Sie die Änderung erneut zurück. Das vollständige Protokoll ist %1.</translation>
    </message>
    <message>
        <source>Nothing was changed. Let them finish first, or go on anyway (--force).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the cause, and uninstall what is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The full log is %1.</source>
        <translation type="unfinished">Das vollständige Protokoll steht in %1.</translation>
    </message>
</context>
<context>
    <name>cw::Shell</name>
    <message>
        <source>Password for %p</source>
        <translation>Passwort für %p</translation>
    </message>
    <message>
        <source>These commands need root, and neither sudo nor pkexec can be used here.</source>
        <translation>Diese Befehle brauchen root-Rechte, aber weder sudo noch pkexec ist hier nutzbar.</translation>
    </message>
    <message>
        <source>Run the wizard as root, or install into a folder of your own.</source>
        <translation>Führen Sie den Assistenten als root aus oder installieren Sie in einen eigenen Ordner.</translation>
    </message>
    <message>
        <source>Root access was not given, so nothing was changed.</source>
        <translation>Die root-Rechte wurden nicht gewährt, daher wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Try again, or install into a folder of your own, which needs no root.</source>
        <translation>Versuchen Sie es erneut oder installieren Sie in einen eigenen Ordner, wofür keine root-Rechte nötig sind.</translation>
    </message>
</context>
<context>
    <name>cw::StatusCard</name>
    <message>
        <source>This machine</source>
        <translation type="unfinished">Dieser Rechner</translation>
    </message>
    <message>
        <source>Looking at this machine…</source>
        <translation type="unfinished">Dieser Rechner wird untersucht…</translation>
    </message>
    <message>
        <source>No NVIDIA GPU found</source>
        <translation type="unfinished">Keine NVIDIA-GPU gefunden</translation>
    </message>
</context>
<context>
    <name>cw::UsageBox</name>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>For VS Code or another editor, the interpreter is %1</source>
        <translation>Für VS Code oder einen anderen Editor ist der Interpreter %1</translation>
    </message>
    <message>
        <source>Add to &amp;my shell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy Python&apos;s &amp;path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines for the shell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a &amp;terminal there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every new terminal then starts with it. You see the change first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or type these &amp;lines yourself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start using it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cw::VerifyPage</name>
    <message>
        <source>What to check</source>
        <translation>Was getestet wird</translation>
    </message>
    <message>
        <source>Check &amp;again</source>
        <translation>Erneut &amp;prüfen</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>CUDA %1 in %2</source>
        <translation>CUDA %1 in %2</translation>
    </message>
    <message>
        <source>&amp;What was checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Testing the GPU. This takes up to half a minute…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every new terminal now starts with it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cw::VersionBox</name>
    <message>
        <source>Recommended</source>
        <translation>Empfohlen</translation>
    </message>
</context>
<context>
    <name>cw::VersionsPage</name>
    <message>
        <source>Why the&amp;se versions</source>
        <translation>Warum die&amp;se Versionen</translation>
    </message>
    <message>
        <source>Choose other &amp;versions, or another folder</source>
        <translation>Andere &amp;Versionen oder anderen Ordner wählen</translation>
    </message>
    <message>
        <source>Looking into %1…</source>
        <translation>%1 wird untersucht…</translation>
    </message>
    <message>
        <source>&amp;Go on without it</source>
        <translation>Datei übers&amp;pringen</translation>
    </message>
    <message>
        <source>Looking up the releases on offer…</source>
        <translation>Verfügbare Versionen werden abgefragt…</translation>
    </message>
    <message>
        <source>There is nothing for the wizard to install.</source>
        <translation>Für den Assistenten gibt es nichts zu installieren.</translation>
    </message>
    <message>
        <source>Go on to check what is here.</source>
        <translation>Fahren Sie fort, um das Vorhandene zu testen.</translation>
    </message>
    <message>
        <source>Use a &amp;mirror…</source>
        <translation>S&amp;piegel verwenden…</translation>
    </message>
    <message>
        <source>The address of the mirror:</source>
        <translation>Adresse des Spiegels:</translation>
    </message>
    <message>
        <source>Use a bund&amp;le…</source>
        <translation>O&amp;ffline-Paket verwenden…</translation>
    </message>
    <message>
        <source>Add nvcc too, to build extensions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the project asks for</source>
        <translation type="unfinished">Was das Projekt verlangt</translation>
    </message>
    <message>
        <source>What you will get</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use &amp;the nearest versions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the versions myself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose something else</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation type="unfinished">&amp;Weiter</translation>
    </message>
    <message>
        <source>&amp;Accept and continue</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cw::WelcomePage</name>
    <message>
        <source>CUDA &amp;development</source>
        <translation>CUDA-&amp;Entwicklung</translation>
    </message>
    <message>
        <source>&amp;Manage what is installed</source>
        <translation>&amp;Installiertes verwalten</translation>
    </message>
    <message>
        <source>&amp;Check this machine</source>
        <translation>Diesen &amp;Rechner prüfen</translation>
    </message>
    <message>
        <source>A &amp;project</source>
        <translation>Ein &amp;Projekt</translation>
    </message>
    <message>
        <source>What do you want to run?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or an application:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You see every command before it runs. Nothing changes until you press Run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the CUDA that it needs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose its folder, or drop it here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvcc, the libraries and cuDNN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A specific &amp;version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You pick CUDA and cuDNN</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cw::WishForm</name>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
    <message>
        <source>Add the samples, up to CUDA 11.5</source>
        <translation>Beispiele hinzufügen (bis CUDA 11.5)</translation>
    </message>
    <message>
        <source>Leave the static libraries out, to save space</source>
        <translation>Statische Bibliotheken weglassen (spart Platz)</translation>
    </message>
    <message>
        <source>Swap a rolling cuda package for a pinned one</source>
        <translation>Mitlaufendes cuda-Paket gegen fixiertes tauschen</translation>
    </message>
    <message>
        <source>As a last resort, patch the toolkit&apos;s headers</source>
        <translation>Notfalls die Header des Toolkits patchen</translation>
    </message>
    <message>
        <source>Build TensorFlow from source, which takes hours</source>
        <translation>TensorFlow aus Quellcode bauen (dauert Stunden)</translation>
    </message>
    <message>
        <source>Minimal: compiler, runtime and what cuDNN needs</source>
        <translation>Minimal: Compiler, Runtime und was cuDNN braucht</translation>
    </message>
    <message>
        <source>Standard: all libraries</source>
        <translation>Standard: alle Bibliotheken</translation>
    </message>
    <message>
        <source>Full: profilers too</source>
        <translation>Vollständig: auch Profiler</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>Empfohlen</translation>
    </message>
    <message>
        <source>Leave it as it is</source>
        <translation>Unverändert lassen</translation>
    </message>
    <message>
        <source>From the distribution</source>
        <translation>Von der Distribution</translation>
    </message>
    <message>
        <source>From NVIDIA&apos;s repository</source>
        <translation>Aus NVIDIAs Repository</translation>
    </message>
    <message>
        <source>From NVIDIA&apos;s .run file, in text mode</source>
        <translation>Aus NVIDIAs .run-Datei, im Textmodus</translation>
    </message>
    <message>
        <source>From NVIDIA&apos;s archives</source>
        <translation>Aus NVIDIAs Archiven</translation>
    </message>
    <message>
        <source>From packages</source>
        <translation>Aus Paketen</translation>
    </message>
    <message>
        <source>From NVIDIA&apos;s runfile</source>
        <translation>Aus NVIDIAs Runfile</translation>
    </message>
    <message>
        <source>From conda-forge, into an environment</source>
        <translation>Von conda-forge, in eine Umgebung</translation>
    </message>
    <message>
        <source>A new environment</source>
        <translation>Eine neue Umgebung</translation>
    </message>
    <message>
        <source>Use mine…</source>
        <translation>Eigene…</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>Frame&amp;work</source>
        <translation>Fra&amp;mework</translation>
    </message>
    <message>
        <source>&amp;Environment</source>
        <translation>&amp;Umgebung</translation>
    </message>
    <message>
        <source>&amp;CUDA</source>
        <translation>&amp;CUDA</translation>
    </message>
    <message>
        <source>cu&amp;DNN</source>
        <translation>cu&amp;DNN</translation>
    </message>
    <message>
        <source>Own f&amp;iles</source>
        <translation>&amp;Eigene Dateien</translation>
    </message>
    <message>
        <source>Com&amp;ponents</source>
        <translation>&amp;Komponenten</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>&amp;Ordner</translation>
    </message>
    <message>
        <source>GP&amp;U</source>
        <translation>&amp;GPU</translation>
    </message>
    <message>
        <source>D&amp;river</source>
        <translation>T&amp;reiber</translation>
    </message>
    <message>
        <source>Driver branc&amp;h</source>
        <translation>Tre&amp;iberzweig</translation>
    </message>
    <message>
        <source>Drop a cuDNN archive or a runfile here.</source>
        <translation>cuDNN-Archiv oder Runfile hier ablegen.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Auswählen…</translation>
    </message>
    <message>
        <source>Do not use</source>
        <translation>Nicht verwenden</translation>
    </message>
    <message>
        <source>cuDNN archives and runfiles (*.tar.xz *.tgz *.tar.gz *.solitairetheme8 *.run cuda_*)</source>
        <translation>cuDNN-Archive und Runfiles (*.tar.xz *.tgz *.tar.gz *.solitairetheme8 *.run cuda_*)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Tool&amp;kit</source>
        <translation>&amp;Toolkit</translation>
    </message>
    <message>
        <source>Get a fitting g++ if nvcc needs one</source>
        <translation>Einen passenden g++ holen, falls nvcc einen braucht</translation>
    </message>
    <message>
        <source>Run a runfile even if no published checksum vouches for it</source>
        <translation>Runfile auch ohne veröffentlichte Prüfsumme ausführen</translation>
    </message>
    <message>
        <source>Register it as a Jupyter kernel</source>
        <translation>Als Jupyter-Kernel registrieren</translation>
    </message>
    <message>
        <source>For example: pandas matplotlib</source>
        <translation>Zum Beispiel: pandas matplotlib</translation>
    </message>
    <message>
        <source>E&amp;xtra packages</source>
        <translation>E&amp;xtra-Pakete</translation>
    </message>
</context>
<context>
    <name>cw::Wizard</name>
    <message>
        <source>Start &amp;over</source>
        <translation>Neu &amp;beginnen</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Weiter</translation>
    </message>
    <message>
        <source>&amp;Finish</source>
        <translation>&amp;Fertig</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>The commands are still running.</source>
        <translation>Die Befehle laufen noch.</translation>
    </message>
    <message>
        <source>If you close the window they go on to the end, and roll back if one fails.</source>
        <translation>Wenn Sie das Fenster schließen, laufen sie bis zum Ende weiter und werden zurückgenommen, falls einer fehlschlägt.</translation>
    </message>
    <message>
        <source>&amp;Wait</source>
        <translation>W&amp;arten</translation>
    </message>
    <message>
        <source>Close &amp;anyway</source>
        <translation>&amp;Trotzdem schließen</translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished">Sprache</translation>
    </message>
</context>
</TS>
