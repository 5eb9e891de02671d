<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>cw</name>
    <message>
        <source>Do you accept NVIDIA&apos;s terms?</source>
        <translation>是否接受 NVIDIA 的条款？</translation>
    </message>
    <message>
        <source>Run this plan?</source>
        <translation>是否运行此计划？</translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>正在下载</translation>
    </message>
    <message>
        <source>Undoing: %1</source>
        <translation>正在撤销：%1</translation>
    </message>
    <message>
        <source>Running</source>
        <extracomment>A heading, above the steps of a plan as they are carried out.</extracomment>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>已完成：%1</translation>
    </message>
    <message>
        <source>The one-time password is %1.</source>
        <translation>一次性密码是 %1。</translation>
    </message>
    <message>
        <source>The one-time password is in %1.</source>
        <translation>一次性密码保存在 %1 中。</translation>
    </message>
    <message>
        <source>Restart the machine when you are ready.</source>
        <translation>准备好后请重启计算机。</translation>
    </message>
    <message>
        <source>Then run: cuda-wizard resume</source>
        <translation>然后运行：cuda-wizard resume</translation>
    </message>
    <message>
        <source>Verifying</source>
        <translation>正在验证</translation>
    </message>
    <message>
        <source>Nothing is left.</source>
        <translation>没有残留。</translation>
    </message>
    <message>
        <source>See what is installed with: cuda-wizard list</source>
        <translation>查看已安装的内容：cuda-wizard list</translation>
    </message>
    <message>
        <source>No run is waiting to be resumed.</source>
        <translation>没有等待继续的运行。</translation>
    </message>
    <message>
        <source>No such CUDA Toolkit was found.</source>
        <translation>未找到该 CUDA 工具包。</translation>
    </message>
    <message>
        <source>What the doctor finds</source>
        <translation>诊断结果</translation>
    </message>
    <message>
        <source>Show the GPUs, the driver, the system and what is installed.</source>
        <translation>显示 GPU、驱动、系统和已安装的内容。</translation>
    </message>
    <message>
        <source>The newest PyTorch that fits this machine.</source>
        <translation>适合本机的最新 PyTorch。</translation>
    </message>
    <message>
        <source>Show the downloads and commands that install would run.</source>
        <translation>显示 install 将执行的下载和命令。</translation>
    </message>
    <message>
        <source>Read what would be done. Nothing changes.</source>
        <translation>查看将执行的操作，不做任何更改。</translation>
    </message>
    <message>
        <source>Install TensorFlow from source, and keep its wheel. This takes hours.</source>
        <translation>从源码安装 TensorFlow，并保留其 wheel 包。需要数小时。</translation>
    </message>
    <message>
        <source>Go back to the old toolkit after an upgrade.</source>
        <translation>升级后换回旧的工具包。</translation>
    </message>
    <message>
        <source>Check what was installed last, or the default toolkit.</source>
        <translation>检查最近安装的内容或默认工具包。</translation>
    </message>
    <message>
        <source>Find why the GPU does not work, and show which libraries are loaded.</source>
        <translation>查找 GPU 无法工作的原因，并显示加载了哪些库。</translation>
    </message>
    <message>
        <source>Print the lines that make a shell use a toolkit or an environment.</source>
        <translation>输出让 shell 使用某个工具包或环境的命令。</translation>
    </message>
    <message>
        <source>You see the commands first.</source>
        <translation>会先显示命令。</translation>
    </message>
    <message>
        <source>Keep at most 5 GB.</source>
        <translation>最多保留 5 GB。</translation>
    </message>
    <message>
        <source>Print the manual page, for man.</source>
        <translation>输出供 man 使用的手册页。</translation>
    </message>
    <message>
        <source>Nothing was changed. To say yes beforehand, add %1.</source>
        <translation>未做任何更改。要预先同意，请加上 %1。</translation>
    </message>
    <message>
        <source>y</source>
        <extracomment>The first letter of &quot;yes&quot;, which is also the answer.</extracomment>
        <translation>y</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>未做任何更改。</translation>
    </message>
    <message>
        <source>Installs, checks and removes the NVIDIA driver, the CUDA Toolkit, cuDNN and frameworks. With no command it opens its window.</source>
        <translation>安装、检查和卸载 NVIDIA 驱动、CUDA 工具包、cuDNN 及框架。不带命令时打开图形窗口。</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Usage: cuda-wizard %1 [options]</source>
        <translation>用法：cuda-wizard %1 [选项]</translation>
    </message>
    <message>
        <source>Usage: cuda-wizard [command] [options]</source>
        <translation>用法：cuda-wizard [命令] [选项]</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>For a command&apos;s own options and examples: cuda-wizard COMMAND --help</source>
        <translation>查看某个命令的选项和示例：cuda-wizard COMMAND --help</translation>
    </message>
    <message>
        <source>Give --root or --machine, not both.</source>
        <translation>--root 和 --machine 不能同时使用。</translation>
    </message>
    <message>
        <source>--%1 was given an empty value.</source>
        <translation>--%1 的值为空。</translation>
    </message>
    <message>
        <source>a number of gigabytes such as 10</source>
        <translation>以 GB 为单位的数字（如 10）</translation>
    </message>
    <message>
        <source>The cuDNN version, or none.</source>
        <translation>cuDNN 版本，或 none。</translation>
    </message>
    <message>
        <source>Where the toolkit comes from: archives (the default), packages, runfile or conda.</source>
        <translation>工具包的来源：archives（默认）、packages、runfile 或 conda。</translation>
    </message>
    <message>
        <source>As a last resort, edit the toolkit&apos;s headers for a compiler or glibc that is too new.</source>
        <translation>作为最后手段，修改工具包的头文件以适应过新的编译器或 glibc。</translation>
    </message>
    <message>
        <source>Leave the driver as it is.</source>
        <translation>不改动驱动。</translation>
    </message>
    <message>
        <source>Install, upgrade or uninstall the driver.</source>
        <translation>安装、升级或卸载驱动。</translation>
    </message>
    <message>
        <source>The driver&apos;s branch, such as 580.</source>
        <translation>驱动分支，如 580。</translation>
    </message>
    <message>
        <source>Where the driver comes from: distro, nvidia or runfile.</source>
        <translation>驱动的来源：distro、nvidia 或 runfile。</translation>
    </message>
    <message>
        <source>How much of the toolkit: minimal, standard (the default) or full.</source>
        <translation>工具包的安装范围：minimal、standard（默认）或 full。</translation>
    </message>
    <message>
        <source>Run the plan without asking.</source>
        <translation>直接运行计划，不作询问。</translation>
    </message>
    <message>
        <source>Accept NVIDIA&apos;s licences without being asked.</source>
        <translation>直接接受 NVIDIA 的许可协议，不作询问。</translation>
    </message>
    <message>
        <source>Do not run verify after an install.</source>
        <translation>安装后不运行 verify。</translation>
    </message>
    <message>
        <source>With plan: print a shell script that stands alone. With repair-wsl: print the repair for Windows.</source>
        <translation>用于 plan：输出可独立运行的 shell 脚本。用于 repair-wsl：输出 Windows 修复脚本。</translation>
    </message>
    <message>
        <source>With doctor or verify: print a report to attach to a post, as markdown or json. With export: stack (the default), dockerfile or ansible.</source>
        <translation>用于 doctor 或 verify：以 markdown 或 json 格式输出报告，供发帖时附上。用于 export：stack（默认）、dockerfile 或 ansible。</translation>
    </message>
    <message>
        <source>With cache: delete the downloads.</source>
        <translation>用于 cache：删除已下载的文件。</translation>
    </message>
    <message>
        <source>Look at this folder as if it were /. Changes nothing.</source>
        <translation>将此目录视为 / 来查看。不做任何更改。</translation>
    </message>
    <message>
        <source>Print one JSON object, on failure too.</source>
        <translation>输出一个 JSON 对象，失败时也是如此。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>size unknown</source>
        <translation>大小未知</translation>
    </message>
    <message>
        <source>Downloads (%1, and %2 from the cache)</source>
        <translation>下载（%1，另有 %2 来自缓存）</translation>
    </message>
    <message>
        <source>Downloads (%1)</source>
        <translation>下载（%1）</translation>
    </message>
    <message>
        <source>in the cache</source>
        <translation>已缓存</translation>
    </message>
    <message>
        <source>undo: %1</source>
        <translation>撤销：%1</translation>
    </message>
    <message>
        <source>if it fails: %1</source>
        <translation>失败时：%1</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>此操作无法撤销。</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>推荐</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>解决方法：%1</translation>
    </message>
    <message>
        <source>CUDA versions</source>
        <translation>CUDA 版本</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>No such framework or environment was found.</source>
        <translation>未找到该框架或环境。</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>No NVIDIA driver, CUDA Toolkit, cuDNN or framework was found.</source>
        <translation>未找到 NVIDIA 驱动、CUDA 工具包、cuDNN 或框架。</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation>没有“%1”命令。</translation>
    </message>
    <message>
        <source>See: cuda-wizard --help</source>
        <translation>参见：cuda-wizard --help</translation>
    </message>
    <message>
        <source>--%1 takes %2, not &quot;%3&quot;.</source>
        <translation>--%1 的值不能是“%3”，应为：%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not expected after %2.</source>
        <translation>%2 之后出现了多余的“%1”。</translation>
    </message>
    <message>
        <source>Only cache takes --clear and --limit.</source>
        <translation>--clear 和 --limit 只能用于 cache。</translation>
    </message>
    <message>
        <source>Only uninstall takes --all.</source>
        <translation>--all 只能用于 uninstall。</translation>
    </message>
    <message>
        <source>%1 does not take --%2.</source>
        <translation>%1 不接受 --%2。</translation>
    </message>
    <message>
        <source>Only doctor, verify and export take --format.</source>
        <translation>--format 只能用于 doctor、verify 和 export。</translation>
    </message>
    <message>
        <source>Only plan and repair-wsl take --script.</source>
        <translation>--script 只能用于 plan 和 repair-wsl。</translation>
    </message>
    <message>
        <source>--no-driver contradicts another option.</source>
        <translation>--no-driver 与另一个选项冲突。</translation>
    </message>
    <message>
        <source>--file and --cudnn none contradict each other.</source>
        <translation>--file 与 --cudnn none 冲突。</translation>
    </message>
    <message>
        <source>an http, https or file address</source>
        <translation>http、https 或 file 地址</translation>
    </message>
    <message>
        <source>The path of --python has a line break or another control character in it.</source>
        <translation>--python 的路径中含有换行符或其他控制字符。</translation>
    </message>
    <message>
        <source>Only TensorFlow can be built from source, and not by the conda route.</source>
        <translation>只有 TensorFlow 可以从源码构建，且不能使用 conda 方式。</translation>
    </message>
    <message>
        <source>a version such as 12.9</source>
        <translation>版本号（如 12.9）</translation>
    </message>
    <message>
        <source>a version such as 9.10, or none</source>
        <translation>版本号（如 9.10）或 none</translation>
    </message>
    <message>
        <source>a number such as 580</source>
        <translation>数字（如 580）</translation>
    </message>
    <message>
        <source>Pass &quot;-ccbin %1&quot; to nvcc.</source>
        <translation>请向 nvcc 传入“-ccbin %1”。</translation>
    </message>
    <message>
        <source>CUDA %1 needs gcc %2 or older, and the default here is %3.</source>
        <translation>CUDA %1 需要 gcc %2 或更早版本，而本机默认为 %3。</translation>
    </message>
    <message>
        <source>CUDA %1 needs glibc %2, and this system has %3. Use a container with a newer system.</source>
        <translation>CUDA %1 需要 glibc %2，而本系统为 %3。请使用系统较新的容器。</translation>
    </message>
    <message>
        <source>The headers of CUDA %1 clash with those of glibc %2, so crt/math_functions.h is patched.</source>
        <translation>CUDA %1 的头文件与 glibc %2 的头文件冲突，因此将修补 crt/math_functions.h。</translation>
    </message>
    <message>
        <source>The headers of CUDA %1 clash with those of glibc %2, so nvcc may fail here; prebuilt programs still run. Compile in a container, or against a sysroot, with glibc %3 or older.</source>
        <translation>CUDA %1 的头文件与 glibc %2 的头文件冲突，nvcc 在本机可能失败；预编译的程序仍可运行。请使用带有 glibc %3 或更早版本的容器或 sysroot 编译。</translation>
    </message>
    <message>
        <source>Or let the wizard patch the header (--patch-headers).</source>
        <translation>也可以让向导修补该头文件（--patch-headers）。</translation>
    </message>
    <message>
        <source>from source</source>
        <translation>从源码构建</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>不更改</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>保留 %1</translation>
    </message>
    <message>
        <source>Install %1, %2</source>
        <translation>安装 %1，%2</translation>
    </message>
    <message>
        <source>Replace with %1, %2</source>
        <translation>替换为 %1，%2</translation>
    </message>
    <message>
        <source>Keep %1 in %2</source>
        <translation>保留 %2 中的 %1</translation>
    </message>
    <message>
        <source>Install %1 into %2</source>
        <translation>将 %1 安装到 %2</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>驱动</translation>
    </message>
    <message>
        <source>Install %1 as packages</source>
        <translation>以软件包形式安装 %1</translation>
    </message>
    <message>
        <source>Framework</source>
        <translation>框架</translation>
    </message>
    <message>
        <source>Keep %1 on Python %2</source>
        <translation>保留 %1，使用 Python %2</translation>
    </message>
    <message>
        <source>%1 on Python %2</source>
        <translation>%1，使用 Python %2</translation>
    </message>
    <message>
        <source>The %1 needs driver %2, which is too old for any CUDA from 8.0 on.</source>
        <translation>%1 需要驱动 %2，而该驱动太旧，不支持 CUDA 8.0 及之后的任何版本。</translation>
    </message>
    <message>
        <source>Driver %1 does not support the %2.</source>
        <translation>驱动 %1 不支持 %2。</translation>
    </message>
    <message>
        <source>The %1 needs the %2, which the installed driver does not have.</source>
        <translation>%1 需要%2，而已安装的驱动没有该模块。</translation>
    </message>
    <message>
        <source>%1 is built from source, as you asked.</source>
        <translation>按您的要求，从源码构建 %1。</translation>
    </message>
    <message>
        <source>%1 (%2) is the newest build that fits.</source>
        <translation>%1（%2）是适用的最新构建版本。</translation>
    </message>
    <message>
        <source>The %1 %2 in %3 is not used, and stays as it is.</source>
        <translation>不会使用 %3 中的 %1 %2，它将保持原样。</translation>
    </message>
    <message>
        <source>It gets an environment of its own, and %1 stays as it is. The wheel is kept, so you can install it there too.</source>
        <translation>将为它创建独立环境，%1 保持不变。wheel 包会保留，您也可以将它安装到那里。</translation>
    </message>
    <message>
        <source>conda-forge has no build of %1 for CUDA %2.</source>
        <translation>conda-forge 上没有适用于 CUDA %2 的 %1 构建版本。</translation>
    </message>
    <message>
        <source>conda-forge has no build of %1 for CUDA.</source>
        <translation>conda-forge 上没有 %1 的 CUDA 构建版本。</translation>
    </message>
    <message>
        <source>There is no build of %1 for CUDA %2.</source>
        <translation>没有适用于 CUDA %2 的 %1 构建版本。</translation>
    </message>
    <message>
        <source>The wizard knows no %1.</source>
        <translation>向导未收录 %1。</translation>
    </message>
    <message>
        <source>No CUDA that the wizard knows can compile for the %1.</source>
        <translation>向导收录的 CUDA 版本都无法为 %1 编译。</translation>
    </message>
    <message>
        <source>CUDA %1 cannot compile for the %2. The newest that can is %3.</source>
        <translation>CUDA %1 无法为 %2 编译。支持它的最新版本是 %3。</translation>
    </message>
    <message>
        <source>CUDA %1 cannot compile for the %2. The oldest that can is %3.</source>
        <translation>CUDA %1 无法为 %2 编译。支持它的最早版本是 %3。</translation>
    </message>
    <message>
        <source>CUDA %1 needs driver %2 or later, and the last driver for this hardware is %3.</source>
        <translation>CUDA %1 需要驱动 %2 或更高版本，而支持此硬件的最后一版驱动是 %3。</translation>
    </message>
    <message>
        <source>%1 cannot be built for the %2.</source>
        <translation>无法为 %2 构建 %1。</translation>
    </message>
    <message>
        <source>The cuDNN %1 in %2 was not built for CUDA %3.</source>
        <translation>%2 中的 cuDNN %1 不是为 CUDA %3 构建的。</translation>
    </message>
    <message>
        <source>conda-forge has no %1 for CUDA %2.</source>
        <translation>conda-forge 上没有适用于 CUDA %2 的 %1。</translation>
    </message>
    <message>
        <source>%1 needs cuDNN %2, or a later %3.x.</source>
        <translation>%1 需要 cuDNN %2 或更高的 %3.x 版本。</translation>
    </message>
    <message>
        <source>In that environment, run: pip install &quot;%1==%2.*&quot;</source>
        <translation>请在该环境中运行：pip install &quot;%1==%2.*&quot;</translation>
    </message>
    <message>
        <source>The server has no CUDA %1, which %2 needs.</source>
        <translation>服务器上没有 %2 所需的 CUDA %1。</translation>
    </message>
    <message>
        <source>The driver is left alone, as you asked.</source>
        <translation>按您的要求，不改动驱动。</translation>
    </message>
    <message>
        <source>Driver %1 with the %2 comes from your file.</source>
        <translation>驱动 %1（%2）来自您的文件。</translation>
    </message>
    <message>
        <source>Driver %1 with the %2 comes from the distribution, which keeps it in step with the kernel.</source>
        <translation>驱动 %1（%2）来自发行版，发行版会让它与内核保持同步。</translation>
    </message>
    <message>
        <source>Driver %1 with the %2 comes from NVIDIA&apos;s repository.</source>
        <translation>驱动 %1（%2）来自 NVIDIA 的软件仓库。</translation>
    </message>
    <message>
        <source>Driver %1 with the %2 comes from NVIDIA&apos;s own installer, which runs in text mode.</source>
        <translation>驱动 %1（%2）来自 NVIDIA 官方安装程序，该程序在文本模式下运行。</translation>
    </message>
    <message>
        <source>It is the last branch that supports the %1.</source>
        <translation>这是支持 %1 的最后一个分支。</translation>
    </message>
    <message>
        <source>CUDA %1 is the newest that can compile for the %2.</source>
        <translation>CUDA %1 是能为 %2 编译的最新版本。</translation>
    </message>
    <message>
        <source>CUDA %1 is the newest that the driver fully supports: %2 needs driver %3.</source>
        <translation>CUDA %1 是该驱动完全支持的最新版本：%2 需要驱动 %3。</translation>
    </message>
    <message>
        <source>CUDA %1 comes from your file.</source>
        <translation>CUDA %1 来自您的文件。</translation>
    </message>
    <message>
        <source>It comes as the distribution&apos;s own package, %1.</source>
        <translation>它通过发行版自己的软件包 %1 安装。</translation>
    </message>
    <message>
        <source>It comes from NVIDIA&apos;s archives.</source>
        <translation>它来自 NVIDIA 的压缩包。</translation>
    </message>
    <message>
        <source>cuDNN is left out, as you asked.</source>
        <translation>按您的要求，不安装 cuDNN。</translation>
    </message>
    <message>
        <source>conda-forge has no %1.</source>
        <translation>conda-forge 上没有 %1。</translation>
    </message>
    <message>
        <source>The wizard knows no CUDA %1.</source>
        <translation>向导未收录 CUDA %1。</translation>
    </message>
    <message>
        <source>%1 needs CUDA %2.</source>
        <translation>%1 需要 CUDA %2。</translation>
    </message>
    <message>
        <source>A build from source cannot change that. The options are another release, NVIDIA&apos;s TensorFlow container, or the CPU.</source>
        <translation>从源码构建也无法解决。可以改用其他版本、NVIDIA 的 TensorFlow 容器或 CPU。</translation>
    </message>
    <message>
        <source>No NVIDIA GPU was found.</source>
        <translation>未找到 NVIDIA GPU。</translation>
    </message>
    <message>
        <source>You can still install a toolkit, to build programs for other machines.</source>
        <translation>您仍可安装工具包，为其他计算机构建程序。</translation>
    </message>
    <message>
        <source>The installed NVIDIA driver has to be replaced.</source>
        <translation>已安装的 NVIDIA 驱动需要替换。</translation>
    </message>
    <message>
        <source>No NVIDIA driver is installed.</source>
        <translation>未安装 NVIDIA 驱动。</translation>
    </message>
    <message>
        <source>The next page says which one the wizard will install.</source>
        <translation>下一页会说明向导将安装哪个驱动。</translation>
    </message>
    <message>
        <source>Programs built with CUDA %1 will not run here until the driver is %2 or later.</source>
        <translation>驱动升级到 %2 或更高版本之前，用 CUDA %1 构建的程序无法在本机运行。</translation>
    </message>
    <message>
        <source>Programs built with CUDA %1 in %2 will not run on driver %3.</source>
        <translation>用 %2 中的 CUDA %1 构建的程序无法在驱动 %3 上运行。</translation>
    </message>
    <message>
        <source>WSL2 shows no NVIDIA GPU. If the computer has one, install NVIDIA&apos;s driver in Windows.</source>
        <translation>WSL2 中看不到 NVIDIA GPU。如果计算机配有此类 GPU，请在 Windows 中安装 NVIDIA 驱动。</translation>
    </message>
    <message>
        <source>%1 cannot be read.</source>
        <translation>无法读取 %1。</translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation>无法写入 %1。</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1.</source>
        <translation>其大小超过了 %1 的上限。</translation>
    </message>
    <message>
        <source>It is not valid JSON: %1 in line %2.</source>
        <translation>它不是有效的 JSON：第 %2 行，%1。</translation>
    </message>
    <message>
        <source>It does not hold a JSON object.</source>
        <translation>其内容不是 JSON 对象。</translation>
    </message>
    <message>
        <source>%1 was not written by CUDA Wizard.</source>
        <translation>%1 不是由 CUDA Wizard 生成的。</translation>
    </message>
    <message>
        <source>It has no format number.</source>
        <translation>它没有格式编号。</translation>
    </message>
    <message>
        <source>%1 was written by a newer CUDA Wizard.</source>
        <translation>%1 由更新版本的 CUDA Wizard 生成。</translation>
    </message>
    <message>
        <source>Use that version, or a later one.</source>
        <translation>请使用该版本或更高版本。</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>您是指 %1 吗？</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>Wait for it to end, then try again.</source>
        <translation>请等它结束后重试。</translation>
    </message>
    <message>
        <source>The manifest %1 is damaged.</source>
        <translation>清单 %1 已损坏。</translation>
    </message>
    <message>
        <source>It has no valid %1 for %2.</source>
        <translation>其中 %2 没有有效的 %1。</translation>
    </message>
    <message>
        <source>This release has no %1 for %2.</source>
        <translation>此版本没有适用于 %2 的 %1。</translation>
    </message>
    <message>
        <source>Its manifest is %1.</source>
        <translation>其清单为 %1。</translation>
    </message>
    <message>
        <source>Choose another release, or another mirror.</source>
        <translation>请选择其他版本或其他镜像源。</translation>
    </message>
    <message>
        <source>Driver %1</source>
        <translation>驱动 %1</translation>
    </message>
    <message>
        <source>The mirror %1 is neither a folder nor an http or https address.</source>
        <translation>镜像源 %1 既不是目录，也不是 http 或 https 地址。</translation>
    </message>
    <message>
        <source>Terminals that are open keep the old setting. Open a new one, or log in again.</source>
        <translation>已打开的终端仍使用旧设置。请打开新终端或重新登录。</translation>
    </message>
    <message>
        <source>No repository here has DKMS or the kernel&apos;s headers, which NVIDIA&apos;s installer needs.</source>
        <translation>本机的软件仓库中没有 NVIDIA 安装程序所需的 DKMS 或内核头文件。</translation>
    </message>
    <message>
        <source>%1 could not be downloaded.</source>
        <translation>无法下载 %1。</translation>
    </message>
    <message>
        <source>The server sent more than the %1 that were expected.</source>
        <translation>服务器发送的数据超过了预期的 %1。</translation>
    </message>
    <message>
        <source>%1 cannot be deleted.</source>
        <translation>无法删除 %1。</translation>
    </message>
    <message>
        <source>%1 cannot be used as cuDNN.</source>
        <translation>%1 无法用作 cuDNN。</translation>
    </message>
    <message>
        <source>On NVIDIA&apos;s download page, choose the Linux tar archive: cudnn-….tar.xz or cudnn-….tgz.</source>
        <translation>请在 NVIDIA 的下载页面选择 Linux tar 压缩包：cudnn-….tar.xz 或 cudnn-….tgz。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>该文件不存在。</translation>
    </message>
    <message>
        <source>It lacks cuDNN&apos;s headers or its Linux libraries.</source>
        <translation>其中缺少 cuDNN 的头文件或 Linux 库。</translation>
    </message>
    <message>
        <source>%1 has the wrong checksum, so nothing was installed.</source>
        <translation>%1 的校验和不正确，因此未安装任何内容。</translation>
    </message>
    <message>
        <source>Its SHA-256 should be %1, but is %2.</source>
        <translation>其 SHA-256 应为 %1，实际为 %2。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>剩余 %1</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>正在校验</translation>
    </message>
    <message>
        <source>Unpacking</source>
        <translation>正在解压</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>已校验</translation>
    </message>
    <message>
        <source>Checked and unpacked</source>
        <translation>已校验并解压</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>已取消。未做任何更改。</translation>
    </message>
    <message>
        <source>Use another mirror, or another network.</source>
        <translation>请使用其他镜像源或其他网络。</translation>
    </message>
    <message>
        <source>The server&apos;s certificate is not trusted: %1</source>
        <translation>服务器的证书不受信任：%1</translation>
    </message>
    <message>
        <source>Set %1_proxy to http://USER:PASSWORD@HOST:PORT. In the password, write @ as %2.</source>
        <translation>请将 %1_proxy 设为 http://USER:PASSWORD@HOST:PORT。密码中的 @ 须写作 %2。</translation>
    </message>
    <message>
        <source>The server answered with status %1.</source>
        <translation>服务器返回了状态码 %1。</translation>
    </message>
    <message>
        <source>Try again later, or use another mirror.</source>
        <translation>请稍后重试，或使用其他镜像源。</translation>
    </message>
    <message>
        <source>The server sent nothing for %1.</source>
        <translation>服务器已有 %1未发送任何数据。</translation>
    </message>
    <message>
        <source>Check the network and any proxy, or use a mirror. What has been downloaded is kept.</source>
        <translation>请检查网络和代理，或使用镜像源。已下载的内容会保留。</translation>
    </message>
    <message>
        <source>%1 cannot be reached through the proxy %2: %3</source>
        <translation>无法通过代理 %2 访问 %1：%3</translation>
    </message>
    <message>
        <source>Check the network, and the address, user name and password in %1_proxy. Or use a mirror or a bundle.</source>
        <translation>请检查网络，以及 %1_proxy 中的地址、用户名和密码。也可以使用镜像源或离线包。</translation>
    </message>
    <message>
        <source>%1 cannot be reached, so this machine may be offline: %2</source>
        <translation>无法访问 %1，本机可能未联网：%2</translation>
    </message>
    <message>
        <source>Open that address in a browser, sign in, and try again.</source>
        <translation>请在浏览器中打开该地址，登录后重试。</translation>
    </message>
    <message>
        <source>The installed packages cannot be listed.</source>
        <translation>无法列出已安装的软件包。</translation>
    </message>
    <message>
        <source>The package lists cannot be fetched.</source>
        <translation>无法获取软件包列表。</translation>
    </message>
    <message>
        <source>The package lists cannot be read.</source>
        <translation>无法读取软件包列表。</translation>
    </message>
    <message>
        <source>The package manager cannot make this change.</source>
        <translation>包管理器无法执行此更改。</translation>
    </message>
    <message>
        <source>Remove those other packages first, if you do not need them.</source>
        <translation>如果不需要那些软件包，请先将其移除。</translation>
    </message>
    <message>
        <source>It has an entry with the forbidden name %1.</source>
        <translation>其中有条目使用了禁止的名称 %1。</translation>
    </message>
    <message>
        <source>There is no manifest in %1.</source>
        <translation>%1 中没有清单。</translation>
    </message>
    <message>
        <source>%1 cannot be used as an installer.</source>
        <translation>%1 无法用作安装程序。</translation>
    </message>
    <message>
        <source>%1 is a patch.</source>
        <translation>%1 是补丁。</translation>
    </message>
    <message>
        <source>There is not enough free space for %1.</source>
        <translation>%1 的可用空间不足。</translation>
    </message>
    <message>
        <source>About %1 are needed on %2, which has %3 free.</source>
        <translation>%2 上约需 %1，但只有 %3 可用。</translation>
    </message>
    <message>
        <source>Free some space, choose fewer components or another folder, or point XDG_CACHE_HOME at a larger disk.</source>
        <translation>请释放一些空间、减少组件、选择其他目录，或将 XDG_CACHE_HOME 指向更大的磁盘。</translation>
    </message>
    <message>
        <source>Check who owns it, or point XDG_CACHE_HOME at another folder.</source>
        <translation>请检查其所有者，或将 XDG_CACHE_HOME 指向其他目录。</translation>
    </message>
    <message>
        <source>The downloaded archives are incomplete, so nothing was installed.</source>
        <translation>下载的压缩包不完整，因此未安装任何内容。</translation>
    </message>
    <message>
        <source>They lack %1.</source>
        <translation>其中缺少 %1。</translation>
    </message>
    <message>
        <source>It has a file that is larger than the limit of %1.</source>
        <translation>其中有文件超过了 %1 的大小上限。</translation>
    </message>
    <message>
        <source>Unpacked, it is larger than the limit of %1.</source>
        <translation>解压后的大小超过了 %1 的上限。</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 entries.</source>
        <translation>其条目数超过了 %1 个的上限。</translation>
    </message>
    <message>
        <source>%1 cannot be unpacked.</source>
        <translation>无法解压 %1。</translation>
    </message>
    <message>
        <source>It does not have everything in one top folder, as NVIDIA&apos;s archives do.</source>
        <translation>它不像 NVIDIA 的压缩包那样将所有内容放在一个顶层目录中。</translation>
    </message>
    <message>
        <source>Driver %1.</source>
        <translation>驱动 %1。</translation>
    </message>
    <message>
        <source>Driver %1, from NVIDIA&apos;s repository, which can be copied into the bundle as cuda/repos: %2.</source>
        <translation>驱动 %1，来自 NVIDIA 的软件仓库（可将仓库复制到离线包中，作为 cuda/repos）：%2。</translation>
    </message>
    <message>
        <source>Driver %1, from the distribution: %2.</source>
        <translation>驱动 %1，来自发行版：%2。</translation>
    </message>
    <message>
        <source>The packages %1.</source>
        <translation>软件包 %1。</translation>
    </message>
    <message>
        <source>g++, which nvcc compiles with.</source>
        <translation>g++，供 nvcc 编译使用。</translation>
    </message>
    <message>
        <source>zlib, which cuDNN loads.</source>
        <translation>zlib，供 cuDNN 加载。</translation>
    </message>
    <message>
        <source>Export a stack file, and have your own Dockerfile run: cuda-wizard install --stack FILE --yes --accept-licenses</source>
        <translation>请导出组合文件，并在您自己的 Dockerfile 中运行：cuda-wizard install --stack FILE --yes --accept-licenses</translation>
    </message>
    <message>
        <source>The mirror&apos;s user name and password are left out. Give them with: %1</source>
        <translation>已省略镜像源的用户名和密码。请这样提供：%1</translation>
    </message>
    <message>
        <source>a version such as 12.9.1</source>
        <translation>版本号（如 12.9.1）</translation>
    </message>
    <message>
        <source>any, none, or a branch such as 580</source>
        <translation>any、none 或分支号（如 580）</translation>
    </message>
    <message>
        <source>It was written by a newer CUDA Wizard. Use that version, or a later one.</source>
        <translation>它由更新版本的 CUDA Wizard 生成。请使用该版本或更高版本。</translation>
    </message>
    <message>
        <source>There is no key &quot;%1&quot;. The keys are %2 and %3COMPONENT.</source>
        <translation>没有“%1”这个键。可用的键有 %2 和 %3COMPONENT。</translation>
    </message>
    <message>
        <source>%1 cannot be used as a stack file.</source>
        <translation>%1 无法用作组合文件。</translation>
    </message>
    <message>
        <source>%1 has an error in line %2: %3</source>
        <translation>%1 的第 %2 行有错误：%3</translation>
    </message>
    <message>
        <source>It has no line for %1.</source>
        <translation>其中缺少 %1 这一行。</translation>
    </message>
    <message>
        <source>The path is empty.</source>
        <translation>路径为空。</translation>
    </message>
    <message>
        <source>The path has a line break or another control character in it.</source>
        <translation>路径中含有换行符或其他控制字符。</translation>
    </message>
    <message>
        <source>%1 is a file.</source>
        <translation>%1 是文件。</translation>
    </message>
    <message>
        <source>%1 in %2 (%3). %4</source>
        <translation>%2 中的 %1（%3）。%4</translation>
    </message>
    <message>
        <source>%1, with a wheel that was built from source.</source>
        <translation>%1，其中有从源码构建的 wheel 包。</translation>
    </message>
    <message>
        <source>These packages: %1</source>
        <translation>以下软件包：%1</translation>
    </message>
    <message>
        <source>The wizard&apos;s log, %1.</source>
        <translation>向导的日志 %1。</translation>
    </message>
    <message>
        <source>not in the catalog, treated as new</source>
        <translation>资料库未收录，按新型号处理</translation>
    </message>
    <message>
        <source>compute capability %1</source>
        <translation>计算能力 %1</translation>
    </message>
    <message>
        <source>in use by %1</source>
        <translation>正由 %1 使用</translation>
    </message>
    <message>
        <source>None found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>from Windows</source>
        <translation>来自 Windows</translation>
    </message>
    <message>
        <source>not loaded</source>
        <translation>未加载</translation>
    </message>
    <message>
        <source>but %1 is still loaded</source>
        <translation>但当前加载的仍是 %1</translation>
    </message>
    <message>
        <source>Unknown Linux</source>
        <translation>未知的 Linux</translation>
    </message>
    <message>
        <source>in a container</source>
        <translation>在容器中</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1（默认）</translation>
    </message>
    <message>
        <source>open kernel module</source>
        <translation>开源内核模块</translation>
    </message>
    <message>
        <source>proprietary kernel module</source>
        <translation>专有内核模块</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>No NVIDIA GPU found</source>
        <translation>未找到 NVIDIA GPU</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>Secure Boot</source>
        <translation>安全启动</translation>
    </message>
    <message>
        <source>On</source>
        <translation>已开启</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>已关闭</translation>
    </message>
    <message>
        <source>Compilers</source>
        <translation>编译器</translation>
    </message>
    <message>
        <source>Free space</source>
        <translation>可用空间</translation>
    </message>
    <message>
        <source>%1 in %2 (default)</source>
        <translation>%1，位于 %2（默认）</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1，位于 %2</translation>
    </message>
    <message>
        <source>Make one with: cuda-wizard detect --json</source>
        <translation>可用此命令生成：cuda-wizard detect --json</translation>
    </message>
    <message>
        <source>It lacks &quot;gpus&quot; or &quot;system&quot;.</source>
        <translation>其中缺少“gpus”或“system”。</translation>
    </message>
    <message>
        <source>The value of %1 is of the wrong type or form.</source>
        <translation>%1 的值类型或格式不正确。</translation>
    </message>
    <message>
        <source>The package manager would change the driver, or remove other packages, so the wizard stops.</source>
        <translation>包管理器会更改驱动或移除其他软件包，因此向导已停止。</translation>
    </message>
    <message>
        <source>Remove the driver&apos;s packages</source>
        <translation>移除驱动的软件包</translation>
    </message>
    <message>
        <source>Remove the earlier driver with its own uninstaller</source>
        <translation>用旧驱动自带的卸载程序将其卸载</translation>
    </message>
    <message>
        <source>Get the system ready for NVIDIA&apos;s installer</source>
        <translation>为运行 NVIDIA 安装程序准备系统</translation>
    </message>
    <message>
        <source>Run NVIDIA&apos;s installer for driver %1</source>
        <translation>运行驱动 %1 的 NVIDIA 安装程序</translation>
    </message>
    <message>
        <source>Delete the installer</source>
        <translation>删除安装程序</translation>
    </message>
    <message>
        <source>This machine has an NVSwitch. Install Fabric Manager of the driver&apos;s exact version afterwards.</source>
        <translation>本机有 NVSwitch。请随后安装与驱动版本完全一致的 Fabric Manager。</translation>
    </message>
    <message>
        <source>Run this without --yes when you are at the machine.</source>
        <translation>请在您位于计算机旁时，去掉 --yes 再运行。</translation>
    </message>
    <message>
        <source>The wizard installs drivers only on x86_64 systems whose packages can be changed.</source>
        <translation>向导只能在可更改软件包的 x86_64 系统上安装驱动。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s installer has to run in text mode, which the wizard arranges with GRUB and systemd. This system lacks one of them.</source>
        <translation>NVIDIA 安装程序必须在文本模式下运行，向导通过 GRUB 和 systemd 来实现，但本系统缺少其中之一。</translation>
    </message>
    <message>
        <source>Driver licence</source>
        <translation>驱动许可协议</translation>
    </message>
    <message>
        <source>Enrol the module&apos;s key</source>
        <translation>注册模块的密钥</translation>
    </message>
    <message>
        <source>Have the environment use the toolkit in %1</source>
        <translation>让环境使用 %1 中的工具包</translation>
    </message>
    <message>
        <source>Put one of them on the PATH, or choose another route.</source>
        <translation>请将其中之一加入 PATH，或选择其他安装方式。</translation>
    </message>
    <message>
        <source>Get Python %1 from conda-forge, for this environment alone</source>
        <translation>从 conda-forge 获取 Python %1，仅供此环境使用</translation>
    </message>
    <message>
        <source>Create a folder for temporary files, which marks the environment as unfinished</source>
        <translation>创建临时文件目录，同时用它标记环境尚未完成</translation>
    </message>
    <message>
        <source>Delete the temporary files</source>
        <translation>删除临时文件</translation>
    </message>
    <message>
        <source>Only %1 are free in %2, which may not be enough.</source>
        <translation>%2 中只有 %1 可用，可能不够。</translation>
    </message>
    <message>
        <source>The wheel of an earlier build is in %1, so nothing is built. To build again, delete that folder.</source>
        <translation>%1 中已有先前构建的 wheel 包，因此不再构建。要重新构建，请删除该目录。</translation>
    </message>
    <message>
        <source>The wheel is kept in %1.</source>
        <translation>wheel 包保留在 %1 中。</translation>
    </message>
    <message>
        <source>Install that wheel</source>
        <translation>安装该 wheel 包</translation>
    </message>
    <message>
        <source>Install the Python packages that the build uses</source>
        <translation>安装构建所用的 Python 包</translation>
    </message>
    <message>
        <source>Create the folder to build in</source>
        <translation>创建构建目录</translation>
    </message>
    <message>
        <source>Install Bazel %1, which this release needs, into that folder</source>
        <translation>将此版本所需的 Bazel %1 安装到该目录</translation>
    </message>
    <message>
        <source>Build it, with as many jobs as the memory allows. This takes hours</source>
        <translation>以内存允许的最大并行数构建。需要数小时</translation>
    </message>
    <message>
        <source>Pack the wheel</source>
        <translation>打包 wheel 包</translation>
    </message>
    <message>
        <source>Keep the wheel</source>
        <translation>保留 wheel 包</translation>
    </message>
    <message>
        <source>Delete the source and Bazel&apos;s files, now that the wheel is kept</source>
        <translation>wheel 包已保留，删除源码和 Bazel 的文件</translation>
    </message>
    <message>
        <source>List the packages that are in %1 now</source>
        <translation>列出 %1 中现有的软件包</translation>
    </message>
    <message>
        <source>%1 has changed since the plan was made.</source>
        <translation>制定计划后，%1 已发生变化。</translation>
    </message>
    <message>
        <source>%1 is in the way. It was not expected to exist.</source>
        <translation>%1 占用了目标位置，它本不应存在。</translation>
    </message>
    <message>
        <source>Create the folder to install into</source>
        <translation>创建安装目录</translation>
    </message>
    <message>
        <source>Check that copy</source>
        <translation>校验该副本</translation>
    </message>
    <message>
        <source>Copy the checked files of %1, so that root owns them</source>
        <translation>复制 %1 已校验的文件，使其归 root 所有</translation>
    </message>
    <message>
        <source>List every file, so that an uninstall removes these and no others</source>
        <translation>列出所有文件，以便卸载时只删除这些文件</translation>
    </message>
    <message>
        <source>installed by the wizard</source>
        <translation>由向导安装</translation>
    </message>
    <message>
        <source>from packages</source>
        <translation>来自软件包</translation>
    </message>
    <message>
        <source>from a runfile</source>
        <translation>来自 runfile</translation>
    </message>
    <message>
        <source>copied by hand</source>
        <translation>手动复制</translation>
    </message>
    <message>
        <source>from a Python wheel</source>
        <translation>来自 Python wheel 包</translation>
    </message>
    <message>
        <source>from the host system</source>
        <translation>来自宿主系统</translation>
    </message>
    <message>
        <source>of unknown origin</source>
        <translation>来源不明</translation>
    </message>
    <message>
        <source>default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>files are missing</source>
        <translation>有文件缺失</translation>
    </message>
    <message>
        <source>can be upgraded to %1</source>
        <translation>可升级到 %1</translation>
    </message>
    <message>
        <source>It belongs to a Python environment. Remove it with that environment&apos;s pip.</source>
        <translation>它属于某个 Python 环境。请用该环境的 pip 卸载。</translation>
    </message>
    <message>
        <source>The toolkit in %1 is gone.</source>
        <translation>%1 中的工具包已不存在。</translation>
    </message>
    <message>
        <source>driver %1</source>
        <translation>驱动 %1</translation>
    </message>
    <message>
        <source>Install %1 and %2</source>
        <translation>安装 %1 和 %2</translation>
    </message>
    <message>
        <source>Install %1</source>
        <translation>安装 %1</translation>
    </message>
    <message>
        <source>Make %1 the default</source>
        <translation>将 %1 设为默认</translation>
    </message>
    <message>
        <source>Pin %1</source>
        <translation>锁定 %1</translation>
    </message>
    <message>
        <source>Have %1 use %2</source>
        <translation>让 %1 使用 %2</translation>
    </message>
    <message>
        <source>Get %1 ready to compile</source>
        <translation>配置 %1，使其可以编译</translation>
    </message>
    <message>
        <source>Nothing to install</source>
        <translation>没有要安装的内容</translation>
    </message>
    <message>
        <source>Change the packages</source>
        <translation>更改软件包</translation>
    </message>
    <message>
        <source>%1 is in %2 with fewer components.</source>
        <translation>%2 中已有 %1，但组件较少。</translation>
    </message>
    <message>
        <source>%1 is a toolkit itself.</source>
        <translation>%1 本身就是工具包。</translation>
    </message>
    <message>
        <source>Choose %1.</source>
        <translation>请选择 %1。</translation>
    </message>
    <message>
        <source>%1 is already in %2, and the wizard does not overwrite it.</source>
        <translation>%2 中已有 %1，向导不会覆盖它。</translation>
    </message>
    <message>
        <source>Keep that version, or install into another folder.</source>
        <translation>请保留该版本，或安装到其他目录。</translation>
    </message>
    <message>
        <source>This plan installs no packages. The build needs git, pkg-config, zip, unzip, g++, patchelf, and the headers of zlib and Python.</source>
        <translation>此计划不安装软件包。构建需要 git、pkg-config、zip、unzip、g++、patchelf，以及 zlib 和 Python 的头文件。</translation>
    </message>
    <message>
        <source>The toolkit is activated with the environment, and the machine&apos;s default stays as it is.</source>
        <translation>工具包随环境一起激活，本机的默认工具包保持不变。</translation>
    </message>
    <message>
        <source>The samples will be in %1. Copy that folder to build them.</source>
        <translation>示例将位于 %1。请复制该目录后再构建。</translation>
    </message>
    <message>
        <source>%1 (conda)</source>
        <translation>%1（conda）</translation>
    </message>
    <message>
        <source>%1 (from source)</source>
        <translation>%1（从源码构建）</translation>
    </message>
    <message>
        <source>The record %1 is damaged.</source>
        <translation>记录 %1 已损坏。</translation>
    </message>
    <message>
        <source>It lacks a valid product, version or home.</source>
        <translation>其中缺少有效的 product、version 或 home。</translation>
    </message>
    <message>
        <source>The package manager will remove: %1</source>
        <translation>包管理器将移除：%1</translation>
    </message>
    <message>
        <source>Trust NVIDIA&apos;s key for its repository</source>
        <translation>信任 NVIDIA 软件仓库的密钥</translation>
    </message>
    <message>
        <source>Add a repository that the packages come from</source>
        <translation>添加提供这些软件包的软件仓库</translation>
    </message>
    <message>
        <source>Update the package lists</source>
        <translation>更新软件包列表</translation>
    </message>
    <message>
        <source>Correct that line, use the mirror that the file was exported with, or export it again.</source>
        <translation>请更正该行、使用导出此文件时所用的镜像源，或重新导出。</translation>
    </message>
    <message>
        <source>The %1 in %2 is not the one that %3 pins.</source>
        <translation>%2 中的 %1 与 %3 锁定的不一致。</translation>
    </message>
    <message>
        <source>Use the mirror that the file was exported with, or export it again.</source>
        <translation>请使用导出此文件时所用的镜像源，或重新导出。</translation>
    </message>
    <message>
        <source>The mirror&apos;s %1 has the checksum %2.</source>
        <translation>镜像源中 %1 的校验和为 %2。</translation>
    </message>
    <message>
        <source>CUDA Toolkit licence</source>
        <translation>CUDA 工具包许可协议</translation>
    </message>
    <message>
        <source>Some folders in %1 cannot be written to. Make them writable first.</source>
        <translation>%1 中的部分目录不可写。请先将其设为可写。</translation>
    </message>
    <message>
        <source>Delete its record</source>
        <translation>删除其记录</translation>
    </message>
    <message>
        <source>Run the uninstaller that came with %1</source>
        <translation>运行 %1 自带的卸载程序</translation>
    </message>
    <message>
        <source>Delete the files yourself, then uninstall again. To keep them, delete the record %1.</source>
        <translation>请自行删除这些文件，然后再次卸载。要保留它们，请删除记录 %1。</translation>
    </message>
    <message>
        <source>Delete the files of %1, which were copied by hand</source>
        <translation>删除手动复制的 %1 文件</translation>
    </message>
    <message>
        <source>Remove the packages, by their exact names</source>
        <translation>按确切名称移除软件包</translation>
    </message>
    <message>
        <source>Remove everything</source>
        <translation>全部移除</translation>
    </message>
    <message>
        <source>Uninstall %1</source>
        <translation>卸载 %1</translation>
    </message>
    <message>
        <source>Delete the repositories, keys and settings that were added for them</source>
        <translation>删除为它们添加的软件仓库、密钥和设置</translation>
    </message>
    <message>
        <source>Delete the downloads, the package lists, unfinished builds and past benchmarks</source>
        <translation>删除已下载的文件、软件包列表、未完成的构建和以往的基准测试结果</translation>
    </message>
    <message>
        <source>Replace the copy %1 by a link</source>
        <translation>将副本 %1 替换为链接</translation>
    </message>
    <message>
        <source>Link %1 to %2</source>
        <translation>将 %1 链接到 %2</translation>
    </message>
    <message>
        <source>Put nvcc on every user&apos;s PATH from the next login</source>
        <translation>将 nvcc 加入所有用户的 PATH，下次登录起生效</translation>
    </message>
    <message>
        <source>%1 stays, because it has been edited.</source>
        <translation>%1 已被编辑过，因此会保留。</translation>
    </message>
    <message>
        <source>Point nvcc at %1</source>
        <translation>让 nvcc 使用 %1</translation>
    </message>
    <message>
        <source>Make -allow-unsupported-compiler nvcc&apos;s default</source>
        <translation>将 -allow-unsupported-compiler 设为 nvcc 的默认选项</translation>
    </message>
    <message>
        <source>Move the headers and libraries of %1 into the toolkit</source>
        <translation>将 %1 的头文件和库移入工具包</translation>
    </message>
    <message>
        <source>Remove the emptied folders</source>
        <translation>删除已清空的目录</translation>
    </message>
    <message>
        <source>%1 is not a link, so it is left as it is.</source>
        <translation>%1 不是链接，因此保持原样。</translation>
    </message>
    <message>
        <source>Remove the link to the default toolkit</source>
        <translation>删除指向默认工具包的链接</translation>
    </message>
    <message>
        <source>%1 is the default already</source>
        <translation>%1 已是默认</translation>
    </message>
    <message>
        <source>%1 cannot be made the default.</source>
        <translation>无法将 %1 设为默认。</translation>
    </message>
    <message>
        <source>Unpack the Perl module that this installer no longer finds by itself</source>
        <translation>解压此安装程序已无法自行找到的 Perl 模块</translation>
    </message>
    <message>
        <source>Delete the installer&apos;s folder</source>
        <translation>删除安装程序的目录</translation>
    </message>
    <message>
        <source>%1 belongs to another user, which crashes NVIDIA&apos;s installer. Delete it first.</source>
        <translation>%1 属于其他用户，会导致 NVIDIA 安装程序崩溃。请先删除它。</translation>
    </message>
    <message>
        <source>Run NVIDIA&apos;s installer for the toolkit alone, without its driver</source>
        <translation>运行 NVIDIA 安装程序，只安装工具包，不安装其驱动</translation>
    </message>
    <message>
        <source>Apply the patch %1</source>
        <translation>应用补丁 %1</translation>
    </message>
    <message>
        <source>Make its links relative</source>
        <translation>将其链接改为相对链接</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s installer for CUDA %1 needs %2, which this system lacks.</source>
        <translation>CUDA %1 的 NVIDIA 安装程序需要 %2，但本系统没有。</translation>
    </message>
    <message>
        <source>Put %1 in place</source>
        <translation>将 %1 放到目标位置</translation>
    </message>
    <message>
        <source>Nothing to repair inside Linux</source>
        <translation>Linux 内没有需要修复的内容</translation>
    </message>
    <message>
        <source>Repair libcuda inside Linux</source>
        <translation>在 Linux 内修复 libcuda</translation>
    </message>
    <message>
        <source>cuDNN needs zlib, which this system lacks. Install it with the package manager.</source>
        <translation>cuDNN 需要 zlib，但本系统没有。请用包管理器安装。</translation>
    </message>
    <message>
        <source>Pass</source>
        <extracomment>A column that says whether a convolution went forward or backward.</extracomment>
        <translation>传播方向</translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation>基准测试</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>Of the peak</source>
        <translation>占峰值比例</translation>
    </message>
    <message>
        <source>Report of CUDA Wizard %1</source>
        <translation>CUDA Wizard %1 报告</translation>
    </message>
    <message>
        <source>The wizard cannot remove %1.</source>
        <translation>向导无法移除 %1。</translation>
    </message>
    <message>
        <source>Nothing to remove</source>
        <translation>没有要移除的内容</translation>
    </message>
    <message>
        <source>Secure Boot has to be told to trust the module. A blue screen comes up before Linux starts: press a key, choose Enroll MOK, Continue and Yes, type the one-time password, and choose Reboot. Write the password down now.</source>
        <translation>需要让安全启动信任该模块。Linux 启动前会出现蓝色界面：按任意键，依次选择 Enroll MOK、Continue 和 Yes，输入一次性密码，再选择 Reboot。请现在记下该密码。</translation>
    </message>
    <message>
        <source>The full log is %1.</source>
        <translation>完整日志见 %1。</translation>
    </message>
    <message>
        <source>Repair that file, or move it away to make the wizard forget what it recorded.</source>
        <translation>请修复该文件，或将其移走，让向导忘记其中的记录。</translation>
    </message>
    <message>
        <source>Leave that option out to work on this machine.</source>
        <translation>要在本机上操作，请去掉该选项。</translation>
    </message>
    <message>
        <source>The driver change that is waiting for a restart</source>
        <translation>等待重启的驱动更改</translation>
    </message>
    <message>
        <source>A driver change is waiting for a restart.</source>
        <translation>有一项驱动更改正在等待重启。</translation>
    </message>
    <message>
        <source>nvcc is on the PATH from your next login.</source>
        <translation>下次登录起，nvcc 将在 PATH 中。</translation>
    </message>
    <message>
        <source>%1 is not a folder.</source>
        <translation>%1 不是目录。</translation>
    </message>
    <message>
        <source>Undo the last change</source>
        <translation>撤销上次更改</translation>
    </message>
    <message>
        <source>There is nothing to undo: the wizard has made no change here.</source>
        <translation>没有可撤销的内容：向导未在此处做过更改。</translation>
    </message>
    <message>
        <source>Install again instead. Downloads that are still in the cache are not fetched again.</source>
        <translation>请改为重新安装。仍在缓存中的文件不会重复下载。</translation>
    </message>
    <message>
        <source>The last change was made in %1, not in %2.</source>
        <translation>上次更改发生在 %1，而不是 %2。</translation>
    </message>
    <message>
        <source>The driver that is loaded now stays in use until the next restart. Restart soon afterwards.</source>
        <translation>当前加载的驱动会一直使用到下次重启。完成后请尽快重启。</translation>
    </message>
    <message>
        <source>There is no driver to upgrade.</source>
        <translation>没有可升级的驱动。</translation>
    </message>
    <message>
        <source>There is no toolkit in %1 to upgrade.</source>
        <translation>%1 中没有可升级的工具包。</translation>
    </message>
    <message>
        <source>CUDA %1 cannot compile for the %2.</source>
        <translation>CUDA %1 无法为 %2 编译。</translation>
    </message>
    <message>
        <source>No temporary file can be written in %1.</source>
        <translation>无法在 %1 中写入临时文件。</translation>
    </message>
    <message>
        <source>nvcc hung, and was stopped.</source>
        <translation>nvcc 无响应，已被终止。</translation>
    </message>
    <message>
        <source>nvcc could not build a kernel: %1</source>
        <translation>nvcc 未能构建核函数：%1</translation>
    </message>
    <message>
        <source>nvcc built a kernel for its default GPU.</source>
        <translation>nvcc 已为其默认 GPU 构建核函数。</translation>
    </message>
    <message>
        <source>nvcc built a kernel for %1.</source>
        <translation>nvcc 已为 %1 构建核函数。</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Nothing was found that keeps the GPU from working.</source>
        <translation>未发现妨碍 GPU 工作的问题。</translation>
    </message>
    <message>
        <source>No error was found, but not everything could be checked.</source>
        <translation>未发现错误，但部分项目无法检查。</translation>
    </message>
    <message>
        <source>That folder belongs to the program that loads it.</source>
        <translation>该目录属于使用此库的程序自身。</translation>
    </message>
    <message>
        <source>It is the first on the PATH.</source>
        <translation>它在 PATH 中排在最前。</translation>
    </message>
    <message>
        <source>a new terminal</source>
        <translation>新终端</translation>
    </message>
    <message>
        <source>this session</source>
        <translation>当前会话</translation>
    </message>
    <message>
        <source>Toolkit</source>
        <translation>工具包</translation>
    </message>
    <message>
        <source>%1 at most, as nvidia-smi shows for driver %2</source>
        <translation>最高 %1，即 nvidia-smi 对驱动 %2 显示的版本</translation>
    </message>
    <message>
        <source>%1, as the nvcc in %2 shows</source>
        <translation>%1，即 %2 中的 nvcc 显示的版本</translation>
    </message>
    <message>
        <source>%1, with which %2 was built</source>
        <translation>%1，即构建 %2 所用的版本</translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <translation>%1，用于 %2</translation>
    </message>
    <message>
        <source>Delete the files of the other version, and run: sudo ldconfig</source>
        <translation>请删除另一版本的文件，然后运行：sudo ldconfig</translation>
    </message>
    <message>
        <source>%1 in %2 needs cuDNN %3, and cannot find it.</source>
        <translation>%2 中的 %1 需要 cuDNN %3，但找不到。</translation>
    </message>
    <message>
        <source>cuDNN %1 loads zlib, which is not installed.</source>
        <translation>cuDNN %1 需要加载 zlib，但 zlib 未安装。</translation>
    </message>
    <message>
        <source>The driver has been installed both from a .run file and from packages. Neither knows of the other&apos;s files, so they overwrite each other.</source>
        <translation>驱动同时通过 .run 文件和软件包安装过。两者互不知晓对方的文件，因此会互相覆盖。</translation>
    </message>
    <message>
        <source>Run &quot;sudo nvidia-uninstall&quot;, install those packages again, and restart.</source>
        <translation>请运行“sudo nvidia-uninstall”，重新安装那些软件包，然后重启。</translation>
    </message>
    <message>
        <source>The toolkit in %1 has been installed both from a .run file and from packages.</source>
        <translation>%1 中的工具包同时通过 .run 文件和软件包安装过。</translation>
    </message>
    <message>
        <source>Run &quot;sudo %1&quot;, and install those packages again.</source>
        <translation>请运行“sudo %1”，然后重新安装那些软件包。</translation>
    </message>
    <message>
        <source>The installation of the driver&apos;s packages was not finished.</source>
        <translation>驱动软件包的安装未完成。</translation>
    </message>
    <message>
        <source>On disk: %1, in %2</source>
        <translation>磁盘上：%1，位于 %2</translation>
    </message>
    <message>
        <source>Library: %1, in %2</source>
        <translation>库：%1，位于 %2</translation>
    </message>
    <message>
        <source>The driver&apos;s files on the disk are of different versions, so an upgrade was left half done. A restart will not help.</source>
        <translation>磁盘上的驱动文件版本不一致，说明某次升级只完成了一半。重启无法解决。</translation>
    </message>
    <message>
        <source>Driver %1 is installed, but its module is not loaded.</source>
        <translation>驱动 %1 已安装，但其模块未加载。</translation>
    </message>
    <message>
        <source>There is no /proc/driver/nvidia/version.</source>
        <translation>/proc/driver/nvidia/version 不存在。</translation>
    </message>
    <message>
        <source>There is no /usr/bin/nv-fabricmanager.</source>
        <translation>/usr/bin/nv-fabricmanager 不存在。</translation>
    </message>
    <message>
        <source>%1 is %2, and the driver is %3.</source>
        <translation>%1 是 %2，而驱动是 %3。</translation>
    </message>
    <message>
        <source>Delete the link %1.</source>
        <translation>请删除链接 %1。</translation>
    </message>
    <message>
        <source>Programs load the toolkit&apos;s stub instead of the driver&apos;s libcuda. The stub is for linking only, and answers every call with error 34.</source>
        <translation>程序加载的是工具包的存根库（stub），而不是驱动的 libcuda。存根库仅供链接使用，对所有调用都返回错误 34。</translation>
    </message>
    <message>
        <source>Programs that open libcuda.so, as cuDNN 8 does, get the toolkit&apos;s stub instead of the driver. The stub is for linking only.</source>
        <translation>打开 libcuda.so 的程序（如 cuDNN 8）得到的是工具包的存根库（stub），而不是驱动。存根库仅供链接使用。</translation>
    </message>
    <message>
        <source>Programs load a forward-compatibility libcuda that is older than the driver, and so cannot start it.</source>
        <translation>程序加载了比驱动更旧的向前兼容版 libcuda，因此无法启动驱动。</translation>
    </message>
    <message>
        <source>Programs load a forward-compatibility libcuda, which works only on data centre GPUs. Here it gives error 804.</source>
        <translation>程序加载了向前兼容版 libcuda，它只适用于数据中心 GPU，在本机会报错误 804。</translation>
    </message>
    <message>
        <source>ldconfig says that libcuda.so.1 is not a symbolic link. That does no harm, as libcuda.so can be found.</source>
        <translation>ldconfig 提示“libcuda.so.1 is not a symbolic link”。由于能找到 libcuda.so，这没有影响。</translation>
    </message>
    <message>
        <source>Windows gives WSL2 copies of libcuda where there should be links, so the name libcuda.so cannot be opened. Some builds of cuDNN 8 need it.</source>
        <translation>Windows 提供给 WSL2 的 libcuda 本应是链接，却是副本，因此无法以 libcuda.so 这个名称打开。cuDNN 8 的某些构建版本需要它。</translation>
    </message>
    <message>
        <source>Unset it, or give it a number from 0 to %1.</source>
        <translation>请取消该变量，或将其设为 0 至 %1 的数字。</translation>
    </message>
    <message>
        <source>Other programs have taken the memory of %1. cuDNN then fails with an internal error, as if it were broken.</source>
        <translation>其他程序已占满 %1 的显存。此时 cuDNN 会报内部错误，看起来就像损坏了一样。</translation>
    </message>
    <message>
        <source>%1 of %2 are free.</source>
        <translation>共 %2，可用 %1。</translation>
    </message>
    <message>
        <source>Restart. If that does not help, look for lines with NVRM in &quot;sudo dmesg&quot;.</source>
        <translation>请重启。如果无效，请在“sudo dmesg”的输出中查找含 NVRM 的行。</translation>
    </message>
    <message>
        <source>Its own files say that it was built without CUDA.</source>
        <translation>其自身文件表明，构建时未启用 CUDA。</translation>
    </message>
    <message>
        <source>%1 has a CUDA plug-in of another version, which does not start. It then falls back to the CPU.</source>
        <translation>%1 的 CUDA 插件版本不符，无法启动，因此会回退到 CPU。</translation>
    </message>
    <message>
        <source>%1 is a release that does not find the CUDA libraries that pip has installed for it, and then uses the CPU.</source>
        <translation>%1 这个版本找不到 pip 为它安装的 CUDA 库，会转而使用 CPU。</translation>
    </message>
    <message>
        <source>%1/tensorflow has no links to them.</source>
        <translation>%1/tensorflow 中没有指向这些库的链接。</translation>
    </message>
    <message>
        <source>CUDA %1 is in %2.</source>
        <translation>CUDA %1 位于 %2。</translation>
    </message>
    <message>
        <source>Before you start it, run: eval &quot;$(cuda-wizard env --cuda %1)&quot;</source>
        <translation>启动它之前请运行：eval &quot;$(cuda-wizard env --cuda %1)&quot;</translation>
    </message>
    <message>
        <source>It was built with CUDA %1, and the GPU has compute capability %2.</source>
        <translation>它用 CUDA %1 构建，而 GPU 的计算能力为 %2。</translation>
    </message>
    <message>
        <source>Keep conda&apos;s CUDA and pip&apos;s in separate environments.</source>
        <translation>请将 conda 的 CUDA 和 pip 的 CUDA 放在不同的环境中。</translation>
    </message>
    <message>
        <source>cudnn %1, from conda</source>
        <translation>cudnn %1，来自 conda</translation>
    </message>
    <message>
        <source>%1 finds the GPU, but training fails, as its compiler XLA finds no libdevice.</source>
        <translation>%1 能找到 GPU，但训练会失败，因为其编译器 XLA 找不到 libdevice。</translation>
    </message>
    <message>
        <source>There is no nvvm/libdevice in its wheels, in /usr/local/cuda, or where XLA_FLAGS points.</source>
        <translation>其 wheel 包、/usr/local/cuda 以及 XLA_FLAGS 指向的位置中都没有 nvvm/libdevice。</translation>
    </message>
    <message>
        <source>The default Python is too new for %1, so pip will say that there is no such package.</source>
        <translation>默认的 Python 对 %1 来说太新，因此 pip 会提示找不到该软件包。</translation>
    </message>
    <message>
        <source>/sys/bus/pci/devices/%1/resource has a range that starts at 0.</source>
        <translation>/sys/bus/pci/devices/%1/resource 中有起始地址为 0 的范围。</translation>
    </message>
    <message>
        <source>WSL2 shows no NVIDIA GPU.</source>
        <translation>WSL2 中看不到 NVIDIA GPU。</translation>
    </message>
    <message>
        <source>If the computer has one, install NVIDIA&apos;s driver in Windows, and run &quot;wsl --shutdown&quot;.</source>
        <translation>如果计算机配有此类 GPU，请在 Windows 中安装 NVIDIA 驱动，然后运行“wsl --shutdown”。</translation>
    </message>
    <message>
        <source>There is no NVIDIA GPU here, so CUDA programs can be built but not run.</source>
        <translation>本机没有 NVIDIA GPU，因此 CUDA 程序只能构建，不能运行。</translation>
    </message>
    <message>
        <source>This apt rejects the key of NVIDIA&apos;s repository for %1, as that key relies on SHA-1.</source>
        <translation>此版本的 apt 拒绝 NVIDIA 的 %1 软件仓库的密钥，因为该密钥依赖 SHA-1。</translation>
    </message>
    <message>
        <source>Remove that entry. The wizard adds the right one when it needs it.</source>
        <translation>请删除该条目。向导会在需要时添加正确的仓库。</translation>
    </message>
    <message>
        <source>Another program is installing packages, so apt has to wait.</source>
        <translation>另一个程序正在安装软件包，apt 只能等待。</translation>
    </message>
    <message>
        <source>%1 holds /var/lib/dpkg/lock-frontend.</source>
        <translation>%1 持有 /var/lib/dpkg/lock-frontend。</translation>
    </message>
    <message>
        <source>/var/lib/dpkg/updates is not empty, and nothing holds the lock.</source>
        <translation>/var/lib/dpkg/updates 不为空，且没有进程持有锁。</translation>
    </message>
    <message>
        <source>These are set: %1</source>
        <translation>已设置：%1</translation>
    </message>
    <message>
        <source>%1 is too small for what pip and NVIDIA&apos;s installers unpack there.</source>
        <translation>%1 太小，容纳不下 pip 和 NVIDIA 安装程序在其中解压的内容。</translation>
    </message>
    <message>
        <source>%1 are free.</source>
        <translation>可用空间为 %1。</translation>
    </message>
    <message>
        <source>/lib/modules/%1/modules.dep lists no NVIDIA module.</source>
        <translation>/lib/modules/%1/modules.dep 中未列出 NVIDIA 模块。</translation>
    </message>
    <message>
        <source>The driver is too new for the %1. The last branch that supports it is %2.</source>
        <translation>驱动对 %1 来说太新。支持它的最后一个分支是 %2。</translation>
    </message>
    <message>
        <source>The driver is %1, and the GPU is %2.</source>
        <translation>驱动是 %1，GPU 是 %2。</translation>
    </message>
    <message>
        <source>The %1 runs only with the %2.</source>
        <translation>%1 只能使用%2。</translation>
    </message>
    <message>
        <source>Driver %1 has the %2.</source>
        <translation>驱动 %1 使用的是%2。</translation>
    </message>
    <message>
        <source>The module could not be built for kernel %1, because that kernel was built with another gcc.</source>
        <translation>无法为内核 %1 构建模块，因为该内核是用另一版本的 gcc 构建的。</translation>
    </message>
    <message>
        <source>Kernel %1 was built with a newer gcc than the default one, so the next build of the module may fail.</source>
        <translation>构建内核 %1 所用的 gcc 比默认版本新，因此下次构建模块时可能失败。</translation>
    </message>
    <message>
        <source>The kernel was built with gcc %1, and cc is gcc %2.</source>
        <translation>内核是用 gcc %1 构建的，而 cc 是 gcc %2。</translation>
    </message>
    <message>
        <source>Driver %1 does not build on kernel %2, which is probably too new for it. Installing it again changes nothing.</source>
        <translation>驱动 %1 无法在内核 %2 上构建，很可能是内核太新。重新安装也无济于事。</translation>
    </message>
    <message>
        <source>Run &quot;%1&quot;, and restart.</source>
        <translation>请运行“%1”，然后重启。</translation>
    </message>
    <message>
        <source>There is neither a libcuda.so.1 nor a loaded module.</source>
        <translation>既没有 libcuda.so.1，也没有已加载的模块。</translation>
    </message>
    <message>
        <source>%1 has no signature.</source>
        <translation>%1 没有签名。</translation>
    </message>
    <message>
        <source>%1 is not among the enrolled keys.</source>
        <translation>%1 不在已注册的密钥中。</translation>
    </message>
    <message>
        <source>Run &quot;sudo mokutil --import %1&quot;, restart, and choose Enroll MOK on the blue screen.</source>
        <translation>请运行“sudo mokutil --import %1”，重启，然后在蓝色界面中选择 Enroll MOK。</translation>
    </message>
    <message>
        <source>This is WSL1, which has no access to the GPU. No driver can change that.</source>
        <translation>当前是 WSL1，无法访问 GPU。任何驱动都无法改变这一点。</translation>
    </message>
    <message>
        <source>The kernel is %1.</source>
        <translation>内核是 %1。</translation>
    </message>
    <message>
        <source>In Windows, find this distribution&apos;s name with &quot;wsl -l -v&quot;, and run &quot;wsl --set-version NAME 2&quot;.</source>
        <translation>请在 Windows 中用“wsl -l -v”查看此发行版的名称，然后运行“wsl --set-version NAME 2”。</translation>
    </message>
    <message>
        <source>A Linux driver is installed inside WSL2. WSL2 uses the driver in Windows, and a program that loads the Linux one finds no GPU.</source>
        <translation>WSL2 内安装了 Linux 驱动。WSL2 使用的是 Windows 中的驱动，加载 Linux 驱动的程序会找不到 GPU。</translation>
    </message>
    <message>
        <source>Remove these packages, by their exact names: %1</source>
        <translation>请按确切名称移除以下软件包：%1</translation>
    </message>
    <message>
        <source>This container was started without the GPU. The driver has to come from its host, and must not be installed in here.</source>
        <translation>此容器启动时未分配 GPU。驱动必须由宿主机提供，不得安装在容器内。</translation>
    </message>
    <message>
        <source>The toolkit in %1</source>
        <translation>%1 中的工具包</translation>
    </message>
    <message>
        <source>%1 has CUDA %2, which is too new for the driver.</source>
        <translation>%1 使用 CUDA %2，对驱动来说太新。</translation>
    </message>
    <message>
        <source>The driver is %1, and that CUDA needs %2 or later.</source>
        <translation>驱动是 %1，而该 CUDA 需要 %2 或更高版本。</translation>
    </message>
    <message>
        <source>%1 no longer supports the %2.</source>
        <translation>%1 已不再支持 %2。</translation>
    </message>
    <message>
        <source>%1 needs compute capability %2, and the GPU has %3.</source>
        <translation>%1 需要计算能力 %2，而该 GPU 为 %3。</translation>
    </message>
    <message>
        <source>The cuDNN in %1</source>
        <translation>%1 中的 cuDNN</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 是 %2。</translation>
    </message>
    <message>
        <source>%1 could not be loaded: %2</source>
        <translation>无法加载 %1：%2</translation>
    </message>
    <message>
        <source>%1 in %2 is a build for the CPU. It does not use the GPU.</source>
        <translation>%2 中的 %1 是 CPU 版本，不使用 GPU。</translation>
    </message>
    <message>
        <source>%1 in %2 is a build for CUDA.</source>
        <translation>%2 中的 %1 是支持 CUDA 的构建版本。</translation>
    </message>
    <message>
        <source>The result on %1 is wrong.</source>
        <translation>%1 上的结果不正确。</translation>
    </message>
    <message>
        <source>It computed correctly, but on the CPU.</source>
        <translation>计算正确，但使用的是 CPU。</translation>
    </message>
    <message>
        <source>Its result on %1 agrees with the CPU&apos;s.</source>
        <translation>它在 %1 上的结果与 CPU 一致。</translation>
    </message>
    <message>
        <source>It loaded CUDA %1.</source>
        <translation>它加载了 CUDA %1。</translation>
    </message>
    <message>
        <source>It loaded cuDNN %1.</source>
        <translation>它加载了 cuDNN %1。</translation>
    </message>
    <message>
        <source>%1: the test hung, and was stopped.</source>
        <translation>%1：测试无响应，已被终止。</translation>
    </message>
    <message>
        <source>%1: the test crashed (%2).</source>
        <translation>%1：测试崩溃（%2）。</translation>
    </message>
    <message>
        <source>%1: the test ended early, with status %2.</source>
        <translation>%1：测试提前结束，状态码为 %2。</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>CUDA Toolkit</source>
        <translation>CUDA 工具包</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>编译器</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>库</translation>
    </message>
    <message>
        <source>Convolution</source>
        <translation>卷积</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Backward, data</source>
        <translation>反向（数据）</translation>
    </message>
    <message>
        <source>Backward, filter</source>
        <translation>反向（卷积核）</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前向</translation>
    </message>
    <message>
        <source>driver for CUDA %1, cuDNN %2, on %3</source>
        <translation>支持 CUDA %1 的驱动，cuDNN %2，测于 %3</translation>
    </message>
    <message>
        <source>driver %1, cuDNN %2, on %3</source>
        <translation>驱动 %1，cuDNN %2，测于 %3</translation>
    </message>
    <message>
        <source>Verified: cuDNN computed on the GPU, and its results agree with the CPU&apos;s.</source>
        <translation>验证通过：cuDNN 已在 GPU 上完成计算，结果与 CPU 一致。</translation>
    </message>
    <message>
        <source>Not verified: the checks did not all pass.</source>
        <translation>验证未通过：部分检查未通过。</translation>
    </message>
    <message>
        <source>Not verified: there is no NVIDIA GPU here to compute on.</source>
        <translation>未验证：本机没有可用于计算的 NVIDIA GPU。</translation>
    </message>
    <message>
        <source>The driver reports no throttling and no other program. A newer cuDNN may suit this GPU better.</source>
        <translation>驱动未报告降频，也没有其他程序占用。更新的 cuDNN 可能更适合此 GPU。</translation>
    </message>
    <message>
        <source>The framework runs without it.</source>
        <translation>没有它框架也能运行。</translation>
    </message>
    <message>
        <source>%1 supports CUDA up to %2.</source>
        <translation>%1 最高支持 CUDA %2。</translation>
    </message>
    <message>
        <source>Install the NVIDIA driver, and restart.</source>
        <translation>请安装 NVIDIA 驱动，然后重启。</translation>
    </message>
    <message>
        <source>The library that was loaded is %1.</source>
        <translation>加载的库是 %1。</translation>
    </message>
    <message>
        <source>CUDA_VISIBLE_DEVICES hides every GPU.</source>
        <translation>CUDA_VISIBLE_DEVICES 隐藏了所有 GPU。</translation>
    </message>
    <message>
        <source>The GPU could not be reached.</source>
        <translation>无法访问 GPU。</translation>
    </message>
    <message>
        <source>%1 was loaded from %2.</source>
        <translation>已从 %2 加载 %1。</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>欢迎</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>硬件</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重启</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Manage</source>
        <translation>管理</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>已撤销</translation>
    </message>
    <message>
        <source>from conda-forge</source>
        <translation>来自 conda-forge</translation>
    </message>
    <message>
        <source>inside the wheels</source>
        <translation>包含在 wheel 包中</translation>
    </message>
    <message>
        <source>or v to see every step</source>
        <translation>或输入 v 查看每个步骤</translation>
    </message>
    <message>
        <source>The output could not be written: %1</source>
        <translation>无法写入输出：%1</translation>
    </message>
    <message>
        <source>Show every step of a plan: the backups, the checks and each command&apos;s undo.</source>
        <translation>显示计划的每个步骤：备份、检查以及每条命令的撤销方式。</translation>
    </message>
    <message>
        <source>undo, after the others: %1</source>
        <translation>撤销（在其他步骤之后）：%1</translation>
    </message>
    <message>
        <source>During the next boot, after which the machine restarts once more:</source>
        <translation>在下次启动期间执行，之后计算机会再重启一次：</translation>
    </message>
    <message>
        <source>With --verbose you also see the backups, the checks and each command&apos;s undo.</source>
        <translation>使用 --verbose 还可查看备份、检查以及每条命令的撤销方式。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not valid UTF-8.</source>
        <translation>“%1”不是有效的 UTF-8。</translation>
    </message>
    <message>
        <source>Rename that file or folder, or choose another.</source>
        <translation>请重命名该文件或目录，或另选一个。</translation>
    </message>
    <message>
        <source>Fix your own files</source>
        <translation>修复您自己的文件</translation>
    </message>
    <message>
        <source>Fix the system&apos;s files</source>
        <translation>修复系统文件</translation>
    </message>
    <message>
        <source>Leave NVIDIA&apos;s modules out of the initramfs</source>
        <translation>不再将 NVIDIA 模块放入 initramfs</translation>
    </message>
    <message>
        <source>Rebuild the initramfs with those settings</source>
        <translation>使用这些设置重建 initramfs</translation>
    </message>
    <message>
        <source>Install driver %1</source>
        <translation>安装驱动 %1</translation>
    </message>
    <message>
        <source>Check that the kernel that boots next has the right module</source>
        <translation>检查下次启动的内核是否有正确的模块</translation>
    </message>
    <message>
        <source>Look for a key to sign the module with</source>
        <translation>查找用于签名模块的密钥</translation>
    </message>
    <message>
        <source>Make a one-time password, unless the key is enrolled</source>
        <translation>生成一次性密码（密钥已注册则跳过）</translation>
    </message>
    <message>
        <source>Ask the firmware to trust that key at the next boot</source>
        <translation>请求固件在下次启动时信任该密钥</translation>
    </message>
    <message>
        <source>Repair %1</source>
        <translation>修复 %1</translation>
    </message>
    <message>
        <source>Check that every file of %1 is in its place</source>
        <translation>检查 %1 的每个文件是否就位</translation>
    </message>
    <message>
        <source>Delete the files of those packages</source>
        <translation>删除这些软件包的文件</translation>
    </message>
    <message>
        <source>Save the list of the packages that were added</source>
        <translation>保存后来添加的软件包列表</translation>
    </message>
    <message>
        <source>Check that no file of another package has been overwritten</source>
        <translation>检查是否没有其他软件包的文件被覆盖</translation>
    </message>
    <message>
        <source>List those files again, so that an uninstall still removes them</source>
        <translation>重新记录这些文件，以便卸载时仍能移除</translation>
    </message>
    <message>
        <source>Install the packages of %1</source>
        <translation>安装 %1 的软件包</translation>
    </message>
    <message>
        <source>Deletes: %1</source>
        <translation>删除：%1</translation>
    </message>
    <message>
        <source>Writes: %1</source>
        <translation>写入：%1</translation>
    </message>
    <message>
        <source>The package manager will add: %1</source>
        <translation>包管理器将添加：%1</translation>
    </message>
    <message>
        <source>Give the package manager the mirror&apos;s password, in a file that only root can read</source>
        <translation>通过仅 root 可读的文件将镜像源密码提供给包管理器</translation>
    </message>
    <message>
        <source>These package sources do not answer. The plan does not need them: %1</source>
        <translation>以下软件源没有响应，但此计划不需要它们：%1</translation>
    </message>
    <message>
        <source>Check that the packages are as planned</source>
        <translation>检查软件包是否与计划一致</translation>
    </message>
    <message>
        <source>No restart is needed.</source>
        <translation>无需重启。</translation>
    </message>
    <message>
        <source>These cannot be undone: %1.</source>
        <translation>以下操作无法撤销：%1。</translation>
    </message>
    <message>
        <source>Back up what is about to change</source>
        <translation>备份即将更改的内容</translation>
    </message>
    <message>
        <source>Create the folders for the records and the backups</source>
        <translation>创建存放记录和备份的目录</translation>
    </message>
    <message>
        <source>Record this change, with a script that undoes it from a text console</source>
        <translation>记录此更改，并生成可在文本控制台撤销它的脚本</translation>
    </message>
    <message>
        <source>Record this change</source>
        <translation>记录此更改</translation>
    </message>
    <message>
        <source>Delete the backups</source>
        <translation>删除备份</translation>
    </message>
    <message>
        <source>List the files that are still as they were installed</source>
        <translation>列出自安装后未被改动的文件</translation>
    </message>
    <message>
        <source>Delete those files</source>
        <translation>删除这些文件</translation>
    </message>
    <message>
        <source>Check that they are gone</source>
        <translation>检查它们是否已删除</translation>
    </message>
    <message>
        <source>Check that its compiler is gone</source>
        <translation>检查其编译器是否已删除</translation>
    </message>
    <message>
        <source>Remove the repositories</source>
        <translation>移除软件源</translation>
    </message>
    <message>
        <source>Remove the packages</source>
        <translation>移除软件包</translation>
    </message>
    <message>
        <source>Change line %1 of %2</source>
        <translation>修改 %2 的第 %1 行</translation>
    </message>
    <message>
        <source>Check that the link leads to the library</source>
        <translation>检查链接是否指向该库</translation>
    </message>
    <message>
        <source>%1 is for %2 processors, and this machine is %3.</source>
        <translation>%1 适用于 %2 处理器，而本机是 %3。</translation>
    </message>
    <message>
        <source>Check that the edit is there</source>
        <translation>检查修改是否已生效</translation>
    </message>
    <message>
        <source>Check where the link leads</source>
        <translation>检查链接的指向</translation>
    </message>
    <message>
        <source>To have the wizard forget that change, delete %1.</source>
        <translation>如需让向导忘记该更改，请删除 %1。</translation>
    </message>
    <message>
        <source>These backups are missing or damaged:</source>
        <translation>以下备份已丢失或损坏：</translation>
    </message>
    <message>
        <source>Move them away, and undo again. Or install the version that you want.</source>
        <translation>请将它们移走后再次撤销，或直接安装所需的版本。</translation>
    </message>
    <message>
        <source>Uninstall it instead.</source>
        <translation>请改为卸载。</translation>
    </message>
    <message>
        <source>Make them writable first.</source>
        <translation>请先将它们设为可写。</translation>
    </message>
    <message>
        <source>Another driver has been installed since:</source>
        <translation>此后已安装了另一个驱动：</translation>
    </message>
    <message>
        <source>Install the driver that you want instead.</source>
        <translation>请改为安装所需的驱动。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be undone. Nothing was changed.</source>
        <translation>无法撤销“%1”。未做任何更改。</translation>
    </message>
    <message>
        <source>The machine has changed since the undo was planned.</source>
        <translation>自制定撤销计划以来，本机已发生变化。</translation>
    </message>
    <message>
        <source>Remove the packages that were added to %1</source>
        <translation>移除添加到 %1 的软件包</translation>
    </message>
    <message>
        <source>Delete the links to their libraries</source>
        <translation>删除指向其库的链接</translation>
    </message>
    <message>
        <source>Put the driver back as it was</source>
        <translation>将驱动恢复原状</translation>
    </message>
    <message>
        <source>Put back what was there before</source>
        <translation>恢复原有内容</translation>
    </message>
    <message>
        <source>Remove the driver with its own uninstaller</source>
        <translation>用驱动自带的卸载程序移除驱动</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Delete the files that are still as they were installed</source>
        <translation>删除自安装后未被改动的文件</translation>
    </message>
    <message>
        <source>Delete what the change added</source>
        <translation>删除该更改添加的内容</translation>
    </message>
    <message>
        <source>Delete the record of the change, and its backups</source>
        <translation>删除该更改的记录及其备份</translation>
    </message>
    <message>
        <source>Undo &quot;%1&quot;</source>
        <translation>撤销“%1”</translation>
    </message>
    <message>
        <source>Install zlib, which cuDNN loads at run time. It stays after an undo</source>
        <translation>安装 cuDNN 运行时加载的 zlib。撤销后它仍会保留</translation>
    </message>
    <message>
        <source>To undo the change before it, &quot;%1&quot;, leave out --yes or give --force.</source>
        <translation>如需撤销前一个更改“%1”，请去掉 --yes 或使用 --force。</translation>
    </message>
    <message>
        <source>Files of %1 in %2 are missing or damaged.</source>
        <translation>%2 中 %1 的文件缺失或已损坏。</translation>
    </message>
    <message>
        <source>NVIDIA PCI ids such as 10de:2684, or all</source>
        <translation>NVIDIA PCI 编号（如 10de:2684）或 all</translation>
    </message>
    <message>
        <source>This system has no gcc and glibc that CUDA %1 can compile with, so the toolkit gets its own from conda-forge: g++ %2 with the headers of glibc %3.</source>
        <translation>本系统没有可供 CUDA %1 编译的 gcc 和 glibc，因此工具包将从 conda-forge 获取自己的一套：g++ %2 及 glibc %3 的头文件。</translation>
    </message>
    <message>
        <source>nvcc is set to accept it, as you asked. NVIDIA warns that this can give wrong results.</source>
        <translation>已按您的要求让 nvcc 接受它。NVIDIA 警告这可能导致错误的结果。</translation>
    </message>
    <message>
        <source>Install g++ %1 and run the wizard again. Leave the default compiler as it is, as kernel modules need it.</source>
        <translation>请安装 g++ %1 后再次运行向导。不要更改默认编译器，内核模块需要它。</translation>
    </message>
    <message>
        <source>The %1 was left out, as it is reserved for a virtual machine.</source>
        <translation>未计入 %1，因为它已保留给虚拟机。</translation>
    </message>
    <message>
        <source>The framework that uses cuDNN %1 from %2 may load parts of a system-wide cuDNN %3 and fail.</source>
        <translation>使用 %2 中 cuDNN %1 的框架可能会加载系统级 cuDNN %3 的部分库并失败。</translation>
    </message>
    <message>
        <source>%1 needs Windows driver %2 or later, and Windows has %3.</source>
        <translation>%1 需要 Windows 驱动 %2 或更高版本，而 Windows 中是 %3。</translation>
    </message>
    <message>
        <source>%1 needs driver %2 or later, and this machine has %3.</source>
        <translation>%1 需要驱动 %2 或更高版本，而本机是 %3。</translation>
    </message>
    <message>
        <source>%1 needs cuDNN %2, and aborts with any other.</source>
        <translation>%1 需要 cuDNN %2，使用其他版本会中止。</translation>
    </message>
    <message>
        <source>%1 would have to be built from source.</source>
        <translation>%1 必须从源码构建。</translation>
    </message>
    <message>
        <source>The wizard knows no checksum for %1, so it cannot tell that this is NVIDIA&apos;s file.</source>
        <translation>向导不知道 %1 的校验和，因此无法确认它是 NVIDIA 的文件。</translation>
    </message>
    <message>
        <source>Driver %1 is too old for %2, which needs %3.</source>
        <translation>驱动 %1 对 %2 来说太旧，后者需要 %3。</translation>
    </message>
    <message>
        <source>These patches are left out, as the wizard knows no checksum for them: %1</source>
        <translation>向导不知道以下补丁的校验和，因此将其略过：%1</translation>
    </message>
    <message>
        <source>g++ %1 or older, or a copy of conda-forge to fetch it from.</source>
        <translation>g++ %1 或更早版本，或可供获取它的 conda-forge 副本。</translation>
    </message>
    <message>
        <source>WSL uses the NVIDIA driver in Windows. Install or update it there.</source>
        <translation>WSL 使用 Windows 中的 NVIDIA 驱动。请在那里安装或更新。</translation>
    </message>
    <message>
        <source>A Jetson&apos;s driver comes with JetPack.</source>
        <translation>Jetson 的驱动随 JetPack 提供。</translation>
    </message>
    <message>
        <source>A container uses its host&apos;s driver. Install or update it there.</source>
        <translation>容器使用宿主机的驱动。请在那里安装或更新。</translation>
    </message>
    <message>
        <source>DGX OS releases its kernel, driver and firmware as a set. Update them together, with DGX Dashboard or: sudo apt update &amp;&amp; sudo apt dist-upgrade</source>
        <translation>DGX OS 的内核、驱动和固件成套发布。请用 DGX Dashboard 或以下命令一起更新：sudo apt update &amp;&amp; sudo apt dist-upgrade</translation>
    </message>
    <message>
        <source>This machine uses a vGPU (GRID) guest driver, which must match its host. Get it from your cloud provider: %1</source>
        <translation>本机使用 vGPU (GRID) 客户机驱动，必须与宿主机匹配。请从云服务商获取：%1</translation>
    </message>
    <message>
        <source>This machine uses a vGPU (GRID) guest driver, which must match its host. Get it from the host&apos;s administrator.</source>
        <translation>本机使用 vGPU (GRID) 客户机驱动，必须与宿主机匹配。请向宿主机管理员索取。</translation>
    </message>
    <message>
        <source>Use your own %1</source>
        <translation>使用您自己的 %1</translation>
    </message>
    <message>
        <source>Write %1</source>
        <translation>写入 %1</translation>
    </message>
    <message>
        <source>Point nvcc at the system&apos;s compiler again</source>
        <translation>让 nvcc 重新使用系统的编译器</translation>
    </message>
    <message>
        <source>Create a folder for temporary files</source>
        <translation>创建临时文件夹</translation>
    </message>
    <message>
        <source>Get g++ %1 from conda-forge, with the headers of glibc %2</source>
        <translation>从 conda-forge 获取 g++ %1 及 glibc %2 的头文件</translation>
    </message>
    <message>
        <source>Check that it builds a program that runs here</source>
        <translation>检查它构建的程序能否在此运行</translation>
    </message>
    <message>
        <source>Install %1 for nvcc</source>
        <translation>为 nvcc 安装 %1</translation>
    </message>
    <message>
        <source>%1 is installed, but its environment is broken.</source>
        <translation>%1 已安装，但其环境已损坏。</translation>
    </message>
    <message>
        <source>Programs built with CUDA %1 do not start, as the driver is too old for it.</source>
        <translation>用 CUDA %1 构建的程序无法启动，因为驱动太旧。</translation>
    </message>
    <message>
        <source>It failed on %1: %2.</source>
        <translation>在 %1 上失败：%2。</translation>
    </message>
    <message>
        <source>The packages in these environments were examined: %1</source>
        <translation>已检查以下环境中的软件包：%1</translation>
    </message>
    <message>
        <source>Run: %1</source>
        <translation>请运行：%1</translation>
    </message>
    <message>
        <source>your package manager&apos;s command that installs %1</source>
        <translation>您的包管理器中用于安装 %1 的命令</translation>
    </message>
    <message>
        <source>Before you start it, run: %1</source>
        <translation>启动前请运行：%1</translation>
    </message>
    <message>
        <source>Restart. If the versions still differ, run &quot;%1&quot;, and restart again.</source>
        <translation>请重启。如果版本仍不一致，请运行“%1”后再次重启。</translation>
    </message>
    <message>
        <source>The open kernel module cannot start a GPU without its GSP firmware, which is not installed.</source>
        <translation>开源内核模块没有 GSP 固件就无法启动 GPU，而该固件未安装。</translation>
    </message>
    <message>
        <source>There is no %1.</source>
        <translation>不存在 %1。</translation>
    </message>
    <message>
        <source>Run &quot;%1&quot;, and log in again. CUDA needs no Xorg settings.</source>
        <translation>请运行“%1”并重新登录。CUDA 不需要 Xorg 设置。</translation>
    </message>
    <message>
        <source>%1 is listed twice, with different keys. That stops apt altogether.</source>
        <translation>%1 被列出两次且密钥不同。这会使 apt 完全无法工作。</translation>
    </message>
    <message>
        <source>Give both entries the same key, or remove one: sudoedit %1</source>
        <translation>请让两个条目使用相同的密钥，或删除其中一个：sudoedit %1</translation>
    </message>
    <message>
        <source>Run &quot;%1&quot;. Then, before you start the program: %2</source>
        <translation>请运行“%1”。然后在启动程序前运行：%2</translation>
    </message>
    <message>
        <source>%1 in %2 has lost libraries. That happens when a package that shared them is uninstalled.</source>
        <translation>%2 中的 %1 丢失了库文件。卸载共用这些文件的软件包时会出现这种情况。</translation>
    </message>
    <message>
        <source>%1 in %2 needs %3, which it cannot find. It fails, or falls back to the CPU.</source>
        <translation>%2 中的 %1 需要 %3，但找不到。它会失败或回退到 CPU。</translation>
    </message>
    <message>
        <source>%1 asks for %2.</source>
        <translation>%1 需要 %2。</translation>
    </message>
    <message>
        <source>%1 in %2 asks for an executable stack, which glibc %3 refuses. Importing it fails with &quot;cannot enable executable stack&quot;.</source>
        <translation>%2 中的 %1 请求可执行栈，而 glibc %3 会拒绝。导入时会报错 &quot;cannot enable executable stack&quot;。</translation>
    </message>
    <message>
        <source>%1 has overwritten files of %2 in %3, which then fails or uses the CPU.</source>
        <translation>%1 覆盖了 %3 中 %2 的文件，后者因此会失败或使用 CPU。</translation>
    </message>
    <message>
        <source>%1 and %2 in %3 have the same files, so installing or removing one damages the other.</source>
        <translation>%3 中的 %1 和 %2 包含相同的文件，安装或移除其中一个会损坏另一个。</translation>
    </message>
    <message>
        <source>Switch the machine off and on again.</source>
        <translation>请关机后重新开机。</translation>
    </message>
    <message>
        <source>Switch the machine off, and plug in each of the card&apos;s power cables.</source>
        <translation>请关机，并插好显卡的每根电源线。</translation>
    </message>
    <message>
        <source>The GPU has fallen off the bus. The usual causes are a weak power supply, heat, and a loose card or riser.</source>
        <translation>GPU 已从总线掉线。常见原因是电源功率不足、过热，以及显卡或转接卡松动。</translation>
    </message>
    <message>
        <source>The driver is loaded, and has failed to start the GPU.</source>
        <translation>驱动已加载，但未能启动 GPU。</translation>
    </message>
    <message>
        <source>The maths headers in %1 clash with this system&apos;s, so nvcc cannot compile. Prebuilt programs still run.</source>
        <translation>%1 中的数学头文件与本系统的冲突，因此 nvcc 无法编译。已编译的程序仍可运行。</translation>
    </message>
    <message>
        <source>The wizard can fix some of this: cuda-wizard doctor --fix</source>
        <translation>向导可以修复其中一部分：cuda-wizard doctor --fix</translation>
    </message>
    <message>
        <source>Fix what can safely be fixed.</source>
        <translation>修复可以安全修复的问题。</translation>
    </message>
    <message>
        <source>Fix &quot;libcuda.so.1 is not a symbolic link&quot; in WSL2.</source>
        <translation>修复 WSL2 中的“libcuda.so.1 is not a symbolic link”。</translation>
    </message>
    <message>
        <source>--with and --cudnn none contradict each other.</source>
        <translation>--with 与 --cudnn none 相互矛盾。</translation>
    </message>
    <message>
        <source>There is nothing that the wizard can safely fix by itself.</source>
        <translation>没有向导可以自行安全修复的问题。</translation>
    </message>
    <message>
        <source>Fix what the doctor has found</source>
        <translation>修复诊断发现的问题</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s driver</source>
        <translation>NVIDIA 驱动</translation>
    </message>
    <message>
        <source>the runfile of CUDA %1</source>
        <translation>CUDA %1 的 runfile</translation>
    </message>
    <message>
        <source>No %1 for CUDA %2 is known.</source>
        <translation>没有已知的适用于 CUDA %2 的 %1。</translation>
    </message>
    <message>
        <source>%1 comes from your file.</source>
        <translation>%1 来自您的文件。</translation>
    </message>
    <message>
        <source>%1 comes as NVIDIA&apos;s packages, which are pinned to that version.</source>
        <translation>%1 以 NVIDIA 软件包的形式安装，并固定在该版本。</translation>
    </message>
    <message>
        <source>%1 is missing or not valid.</source>
        <translation>%1 缺失或无效。</translation>
    </message>
    <message>
        <source>%1 is unknown.</source>
        <translation>%1 是未知项。</translation>
    </message>
    <message>
        <source>The catalog is damaged.</source>
        <translation>目录已损坏。</translation>
    </message>
    <message>
        <source>It has a sparse file. Pack it again without tar&apos;s option --sparse.</source>
        <translation>其中含有稀疏文件。请不使用 tar 的 --sparse 选项重新打包。</translation>
    </message>
    <message>
        <source>Build the module now, and not during the next boot</source>
        <translation>现在构建模块，而不是等到下次启动时</translation>
    </message>
    <message>
        <source>Secure Boot is on, and somebody has to confirm the module&apos;s key at the console during the next boot.</source>
        <translation>安全启动已开启，下次启动时必须有人在控制台确认模块的密钥。</translation>
    </message>
    <message>
        <source>To compile against %2, pass -I%1/include and -L%1/lib64.</source>
        <translation>要针对 %2 编译，请传入 -I%1/include 和 -L%1/lib64。</translation>
    </message>
    <message>
        <source>%1 needs the standard components, and %2 has only the minimal ones.</source>
        <translation>%1 需要标准组件，而 %2 只有最小组件。</translation>
    </message>
    <message>
        <source>%1 licence</source>
        <translation>%1 许可协议</translation>
    </message>
    <message>
        <source>Keep only the libraries for this version of CUDA</source>
        <translation>只保留适用于此 CUDA 版本的库</translation>
    </message>
    <message>
        <source>For VS Code or another editor, the interpreter is %1</source>
        <translation>在 VS Code 或其他编辑器中，解释器为 %1</translation>
    </message>
    <message>
        <source>Uninstall one environment at a time.</source>
        <translation>一次只能卸载一个环境。</translation>
    </message>
    <message>
        <source>Register the environment as a Jupyter kernel.</source>
        <translation>将环境注册为 Jupyter 内核。</translation>
    </message>
    <message>
        <source>What the project asks for</source>
        <translation>项目的要求</translation>
    </message>
    <message>
        <source>--python-version, --package and --kernel need an environment. Name what it is for with --for or --project.</source>
        <translation>--python-version、--package 和 --kernel 需要一个环境。请用 --for 或 --project 指明其用途。</translation>
    </message>
    <message>
        <source>--%1 takes no user name or password. Put those into ~/.netrc.</source>
        <translation>--%1 不接受用户名或密码。请将它们写入 ~/.netrc。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a package.</source>
        <translation>“%1”不是软件包的名称。</translation>
    </message>
    <message>
        <source>Write it as for pip, such as pandas or numpy&lt;2.</source>
        <translation>请按 pip 的写法填写，例如 pandas 或 numpy&lt;2。</translation>
    </message>
    <message>
        <source>The project has no environment yet.</source>
        <translation>该项目还没有环境。</translation>
    </message>
    <message>
        <source>The wheels could not be listed, so they are not pinned.</source>
        <translation>无法列出 wheel，因此未将其固定。</translation>
    </message>
    <message>
        <source>No release of %1 runs on the %2. It needs compute capability %3 or later, and this GPU has %4.</source>
        <translation>%1 没有任何版本能在 %2 上运行。它需要计算能力 %3 或更高，而此 GPU 为 %4。</translation>
    </message>
    <message>
        <source>%1 does not run on %2.</source>
        <translation>%1 无法在 %2 上运行。</translation>
    </message>
    <message>
        <source>%1 needs an environment of its own, and cannot share one with %2.</source>
        <translation>%1 需要独立的环境，不能与 %2 共用。</translation>
    </message>
    <message>
        <source>%1 needs CUDA %2, and %3 has CUDA %4.</source>
        <translation>%1 需要 CUDA %2，而 %3 带的是 CUDA %4。</translation>
    </message>
    <message>
        <source>The project needs %1.</source>
        <translation>该项目需要 %1。</translation>
    </message>
    <message>
        <source>This compiles CUDA code, so the project needs nvcc.</source>
        <translation>这里会编译 CUDA 代码，因此该项目需要 nvcc。</translation>
    </message>
    <message>
        <source>the build for CUDA %1</source>
        <translation>面向 CUDA %1 的版本</translation>
    </message>
    <message>
        <source>Application</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Prepare for %1</source>
        <translation>为 %1 做准备</translation>
    </message>
    <message>
        <source>The wizard does not install %1 itself. Once the driver works, get it from %2</source>
        <translation>向导不安装 %1 本身。驱动正常工作后，请从此处获取：%2</translation>
    </message>
    <message>
        <source>The wizard does not install %1 itself. Clone %2 and, in this environment, run: pip install -r requirements.txt</source>
        <translation>向导不安装 %1 本身。请克隆 %2，然后在此环境中运行：pip install -r requirements.txt</translation>
    </message>
    <message>
        <source>It gets an environment of its own, with its own Python %1.</source>
        <translation>它将获得独立的环境，并带有自己的 Python %1。</translation>
    </message>
    <message>
        <source>%1 has no wheel for %2, so it is compiled here. That can take hours.</source>
        <translation>%1 没有适用于 %2 的 wheel，因此在本机编译，可能需要数小时。</translation>
    </message>
    <message>
        <source>CUDA %1 is added because %2 compiles kernels with nvcc.</source>
        <translation>添加 CUDA %1，因为 %2 要用 nvcc 编译内核。</translation>
    </message>
    <message>
        <source>Python %1.</source>
        <translation>Python %1。</translation>
    </message>
    <message>
        <source>The driver&apos;s packages are left out.</source>
        <translation>未包含驱动的软件包。</translation>
    </message>
    <message>
        <source>a name of letters, digits and hyphens</source>
        <translation>由字母、数字和连字符组成的名称</translation>
    </message>
    <message>
        <source>a version such as 3.12</source>
        <translation>3.12 之类的版本号</translation>
    </message>
    <message>
        <source>names such as pandas or numpy&lt;2</source>
        <translation>pandas 或 numpy&lt;2 之类的名称</translation>
    </message>
    <message>
        <source>the name of that package&apos;s file, and its checksum</source>
        <translation>该软件包的文件名及其校验和</translation>
    </message>
    <message>
        <source>Create the folder of your Jupyter kernels</source>
        <translation>创建您的 Jupyter 内核文件夹</translation>
    </message>
    <message>
        <source>This needs micromamba, mamba or conda. None of them was found, and micromamba cannot be fetched.</source>
        <translation>这需要 micromamba、mamba 或 conda。三者均未找到，也无法获取 micromamba。</translation>
    </message>
    <message>
        <source>Register %1 with Jupyter</source>
        <translation>向 Jupyter 注册 %1</translation>
    </message>
    <message>
        <source>To register your environment with Jupyter, run in it: python -m ipykernel install --user</source>
        <translation>要向 Jupyter 注册您的环境，请在其中运行：python -m ipykernel install --user</translation>
    </message>
    <message>
        <source>Install the wheels of %1, with NVIDIA&apos;s libraries</source>
        <translation>安装 %1 的 wheel 及 NVIDIA 的库</translation>
    </message>
    <message>
        <source>Install the wheels</source>
        <translation>安装 wheel</translation>
    </message>
    <message>
        <source>Add %1, if the index has it</source>
        <translation>如果索引中有 %1，则添加</translation>
    </message>
    <message>
        <source>Fetch or build the other packages</source>
        <translation>获取或构建其余软件包</translation>
    </message>
    <message>
        <source>The index cannot be reached, so this plan does not list the wheels.</source>
        <translation>无法访问索引，因此此计划未列出 wheel。</translation>
    </message>
    <message>
        <source>This plan installs no packages. Compiling kernels needs g++ and the headers of Python.</source>
        <translation>此计划不安装软件包。编译内核需要 g++ 和 Python 的头文件。</translation>
    </message>
    <message>
        <source>This file has no list of dependencies.</source>
        <translation>此文件没有依赖列表。</translation>
    </message>
    <message>
        <source>It is nested more than %1 levels deep, or has more than %2 values.</source>
        <translation>其嵌套超过 %1 层，或含有超过 %2 个值。</translation>
    </message>
    <message>
        <source>Line %1 is malformed: %2</source>
        <translation>第 %1 行格式有误：%2</translation>
    </message>
    <message>
        <source>It has more than %1 requirements.</source>
        <translation>其依赖项超过 %1 个。</translation>
    </message>
    <message>
        <source>The project has more than %1 such files.</source>
        <translation>该项目的此类文件超过 %1 个。</translation>
    </message>
    <message>
        <source>The wizard looks for requirements.txt, pyproject.toml, environment.yml and Dockerfile.</source>
        <translation>向导会查找 requirements.txt、pyproject.toml、environment.yml 和 Dockerfile。</translation>
    </message>
    <message>
        <source>If the file has another name, give that file as the project.</source>
        <translation>如果文件名不同，请直接将该文件指定为项目。</translation>
    </message>
    <message>
        <source>There is no project at %1.</source>
        <translation>%1 处没有项目。</translation>
    </message>
    <message>
        <source>Files include each other more than %1 levels deep.</source>
        <translation>文件相互包含超过 %1 层。</translation>
    </message>
    <message>
        <source>The wizard does not use this option.</source>
        <translation>向导不使用此选项。</translation>
    </message>
    <message>
        <source>It has no wheel for %1.</source>
        <translation>其中没有 %1 的 wheel。</translation>
    </message>
    <message>
        <source>The index&apos;s %1 has the checksum %2.</source>
        <translation>索引中 %1 的校验和为 %2。</translation>
    </message>
    <message>
        <source>The index has no such file that suits this machine.</source>
        <translation>索引中没有适合本机的该文件。</translation>
    </message>
    <message>
        <source>%1 (project)</source>
        <translation>%1（项目）</translation>
    </message>
    <message>
        <source>The computation failed: %1</source>
        <translation>计算失败：%1</translation>
    </message>
    <message>
        <source>Its result</source>
        <translation>其结果</translation>
    </message>
    <message>
        <source>Verified: a kernel ran on the GPU, and its result agrees with the CPU&apos;s.</source>
        <translation>验证通过：内核已在 GPU 上运行，结果与 CPU 一致。</translation>
    </message>
    <message>
        <source>The driver compiled a kernel, and ran it on each GPU with the right result.</source>
        <translation>驱动编译了一个内核，并在每个 GPU 上运行，结果正确。</translation>
    </message>
    <message>
        <source>Give --add or --remove, not both.</source>
        <translation>--add 和 --remove 不能同时使用。</translation>
    </message>
    <message>
        <source>With env: bash, zsh or fish. The default is the one that $SHELL names.</source>
        <translation>用于 env：bash、zsh 或 fish。默认为 $SHELL 指定的 shell。</translation>
    </message>
    <message>
        <source>Leave the driver as it is</source>
        <translation>不改动驱动</translation>
    </message>
    <message>
        <source>Build it from source</source>
        <translation>从源码构建</translation>
    </message>
    <message>
        <source>Patch the headers</source>
        <translation>修补头文件</translation>
    </message>
    <message>
        <source>Use the default compiler</source>
        <translation>使用默认编译器</translation>
    </message>
    <message>
        <source>Keep the rolling packages</source>
        <translation>保留滚动更新的软件包</translation>
    </message>
    <message>
        <source>Use a new environment</source>
        <translation>使用新环境</translation>
    </message>
    <message>
        <source>Undo it</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Finish it or roll it back</source>
        <translation>完成或回滚</translation>
    </message>
    <message>
        <source>Repair libcuda in WSL2</source>
        <translation>修复 WSL2 中的 libcuda</translation>
    </message>
    <message>
        <source>Use driver %1</source>
        <translation>使用驱动 %1</translation>
    </message>
    <message>
        <source>Try a newer driver</source>
        <translation>尝试更新的驱动</translation>
    </message>
    <message>
        <source>Use cuDNN %1</source>
        <translation>使用 cuDNN %1</translation>
    </message>
    <message>
        <source>Use NVIDIA&apos;s archives</source>
        <translation>使用 NVIDIA 的压缩包</translation>
    </message>
    <message>
        <source>Uninstall it</source>
        <translation>卸载</translation>
    </message>
    <message>
        <source>Install the driver</source>
        <translation>安装驱动</translation>
    </message>
    <message>
        <source>If the desktop does not come back, press Ctrl+Alt+F3, log in, and run this command. It undoes the driver change. Write it down or take a photo of it now.</source>
        <translation>如果桌面没有恢复，请按 Ctrl+Alt+F3，登录后运行此命令。它会撤销驱动更改。请现在记下或拍照保存。</translation>
    </message>
    <message>
        <source>%1 works with %2, and needs no activation.</source>
        <translation>%1 可通过 %2 使用，无需激活。</translation>
    </message>
    <message>
        <source>New terminals start with %1 activated.</source>
        <translation>新终端启动时会自动激活 %1。</translation>
    </message>
    <message>
        <source>nvcc is on the PATH in every new terminal.</source>
        <translation>在每个新终端中，nvcc 都在 PATH 中。</translation>
    </message>
    <message>
        <source>Remove the wizard&apos;s settings from your shell</source>
        <translation>从您的 shell 中移除向导的设置</translation>
    </message>
    <message>
        <source>Terminals that are already open do not change. Open a new one.</source>
        <translation>已打开的终端不受影响。请打开新终端。</translation>
    </message>
    <message>
        <source>No terminal program was found.</source>
        <translation>未找到终端程序。</translation>
    </message>
    <message>
        <source>Open a terminal yourself, and paste these lines into it:</source>
        <translation>请自行打开终端，并粘贴以下内容：</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>另有 %n 项</numerusform>
        </translation>
    </message>
    <message>
        <source>The driver change needs a restart</source>
        <translation>驱动更改需要重启</translation>
    </message>
    <message>
        <source>Something needs fixing</source>
        <translation>有问题需要修复</translation>
    </message>
    <message>
        <source>One of your environments cannot use the GPU</source>
        <translation>您有一个环境无法使用 GPU</translation>
    </message>
    <message>
        <source>You can build CUDA programs here, but not run them</source>
        <translation>本机可以构建 CUDA 程序，但无法运行</translation>
    </message>
    <message>
        <source>Nothing is installed yet</source>
        <translation>尚未安装任何内容</translation>
    </message>
    <message>
        <source>Choose what you want to run, and the wizard installs the driver with it.</source>
        <translation>请选择要运行的内容，向导会一并安装驱动。</translation>
    </message>
    <message>
        <source>The GPU works</source>
        <translation>GPU 工作正常</translation>
    </message>
    <message>
        <source>No problem was found</source>
        <translation>未发现问题</translation>
    </message>
    <message>
        <source>Choose one of them on the Manage page, or name its full version or its folder (--prefix, --python).</source>
        <translation>请在“管理”页面中选择其一，或指定其完整版本号或所在目录 (--prefix, --python)。</translation>
    </message>
    <message>
        <source>Install something first (cuda-wizard install).</source>
        <translation>请先进行安装 (cuda-wizard install)。</translation>
    </message>
    <message>
        <source>%1 does not find its own CUDA libraries, so the wizard links them into TensorFlow&apos;s folder.</source>
        <translation>%1 找不到自带的 CUDA 库，因此向导会将它们链接到 TensorFlow 的目录中。</translation>
    </message>
    <message>
        <source>Python %1, in %2</source>
        <translation>Python %1，位于 %2</translation>
    </message>
    <message>
        <source>Built from source, for Python %1</source>
        <translation>从源码构建，适用于 Python %1</translation>
    </message>
    <message>
        <source>In a new environment, with Python %1</source>
        <translation>在新环境中，使用 Python %1</translation>
    </message>
    <message>
        <source>Replaces %1</source>
        <translation>替换 %1</translation>
    </message>
    <message>
        <source>From packages</source>
        <translation>来自软件包</translation>
    </message>
    <message>
        <source>In the toolkit&apos;s folder</source>
        <translation>位于工具包目录中</translation>
    </message>
    <message>
        <source>Stays</source>
        <extracomment>What becomes of one part of a stack.</extracomment>
        <translation>保留</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Included</source>
        <translation>已包含</translation>
    </message>
    <message>
        <source>Not included</source>
        <translation>未包含</translation>
    </message>
    <message>
        <source>To change the driver anyway, choose its branch (--driver-branch %1).</source>
        <translation>若仍要更换驱动，请选择其分支(--driver-branch %1)。</translation>
    </message>
    <message>
        <source>You can try that build anyway (--from-source).</source>
        <translation>您仍可尝试该构建(--from-source)。</translation>
    </message>
    <message>
        <source>You can choose it yourself (--gpu %1).</source>
        <translation>您可以自行选择它(--gpu %1)。</translation>
    </message>
    <message>
        <source>Fix it</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Make my %1 %2 work</source>
        <translation>让我的 %1 %2 正常工作</translation>
    </message>
    <message numerus="yes">
        <source>There are %n such copies.</source>
        <translation>
            <numerusform>共有 %n 个这样的副本。</numerusform>
        </translation>
    </message>
    <message>
        <source>Uninstall cuDNN %1</source>
        <translation>卸载 cuDNN %1</translation>
    </message>
    <message>
        <source>Install cuDNN %1</source>
        <translation>安装 cuDNN %1</translation>
    </message>
    <message>
        <source>Finish the installation</source>
        <translation>完成安装</translation>
    </message>
    <message>
        <source>Finish that upgrade with the package manager, or run: %1</source>
        <translation>请用包管理器完成该升级，或运行：%1</translation>
    </message>
    <message>
        <source>Install the firmware</source>
        <translation>安装固件</translation>
    </message>
    <message>
        <source>Install that library</source>
        <translation>安装该库</translation>
    </message>
    <message>
        <source>Use CUDA %1 in my shell</source>
        <translation>在我的 shell 中使用 CUDA %1</translation>
    </message>
    <message>
        <source>Update the initramfs</source>
        <translation>更新 initramfs</translation>
    </message>
    <message>
        <source>Let the other GPU drive the screen</source>
        <translation>让另一块 GPU 驱动屏幕</translation>
    </message>
    <message>
        <source>Install the driver for kernel %1</source>
        <translation>为内核 %1 安装驱动</translation>
    </message>
    <message>
        <source>Upgrade the driver</source>
        <translation>升级驱动</translation>
    </message>
    <message>
        <source>Install the missing libraries</source>
        <translation>安装缺少的库</translation>
    </message>
    <message>
        <source>Remove the Linux driver</source>
        <translation>移除 Linux 驱动</translation>
    </message>
    <message>
        <source>Install that package</source>
        <translation>安装该软件包</translation>
    </message>
    <message>
        <source>Reload nvidia-uvm</source>
        <translation>重新加载 nvidia-uvm</translation>
    </message>
    <message>
        <source>Create that device</source>
        <translation>创建该设备</translation>
    </message>
    <message>
        <source>Start Fabric Manager</source>
        <translation>启动 Fabric Manager</translation>
    </message>
    <message>
        <source>Install nvidia-fabricmanager %1, and run: %2</source>
        <translation>请安装 nvidia-fabricmanager %1，然后运行：%2</translation>
    </message>
    <message>
        <source>Install an older CUDA</source>
        <translation>安装较旧的 CUDA</translation>
    </message>
    <message>
        <source>Add the toolkit to your shell&apos;s start-up file: %1</source>
        <translation>请将工具包添加到 shell 的启动文件：%1</translation>
    </message>
    <message>
        <source>Uninstall the distribution&apos;s toolkit</source>
        <translation>卸载发行版的工具包</translation>
    </message>
    <message>
        <source>Remove the distribution&apos;s toolkit: %1</source>
        <translation>请移除发行版的工具包：%1</translation>
    </message>
    <message>
        <source>%1 downloaded. Checking and unpacking: %2%</source>
        <translation>已下载 %1。正在校验并解压：%2%</translation>
    </message>
    <message>
        <source>Check the network and any proxy. Or use a mirror, or a bundle that was made on another machine (--mirror).</source>
        <translation>请检查网络和代理。或使用镜像源，或在另一台计算机上制作的离线包 (--mirror)。</translation>
    </message>
    <message>
        <source>The environment&apos;s packages, from conda-forge or a copy of it (--conda-channel).</source>
        <translation>环境的软件包，来自 conda-forge 或其副本 (--conda-channel)。</translation>
    </message>
    <message>
        <source>If the driver does not build for this kernel, try a newer driver from another source (--driver-route %1).</source>
        <translation>如果驱动无法为此内核构建，请尝试其他来源的较新驱动 (--driver-route %1)。</translation>
    </message>
    <message>
        <source>Choose another folder (--prefix).</source>
        <translation>请选择其他目录 (--prefix)。</translation>
    </message>
    <message>
        <source>Uninstall it first (%1).</source>
        <translation>请先卸载它 (%1)。</translation>
    </message>
    <message>
        <source>This plan changes nothing outside its folder, so it leaves the driver out. Install the driver separately (cuda-wizard install --driver --cuda %1).</source>
        <translation>此计划不会更改其目录之外的任何内容，因此不包含驱动。请单独安装驱动 (cuda-wizard install --driver --cuda %1)。</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) of input</source>
        <translation>
            <numerusform>%n 行输入</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deletes %n installed file(s) from: %1</source>
        <translation>
            <numerusform>从以下位置删除 %n 个已安装的文件：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Put nvcc on the PATH of the fish shell</source>
        <translation>将 nvcc 加入 fish shell 的 PATH</translation>
    </message>
    <message>
        <source>Put nvcc on the PATH of zsh</source>
        <translation>将 nvcc 加入 zsh 的 PATH</translation>
    </message>
    <message>
        <source>New terminals already use %1</source>
        <translation>新终端已在使用 %1</translation>
    </message>
    <message>
        <source>%1 is read-only, so the wizard cannot add a line to it.</source>
        <translation>%1 是只读的，因此向导无法向其中添加一行。</translation>
    </message>
    <message>
        <source>Add these lines with the tool that manages that file:</source>
        <translation>请用管理该文件的工具添加以下几行：</translation>
    </message>
    <message>
        <source>Use %1 in every new terminal</source>
        <translation>在每个新终端中使用 %1</translation>
    </message>
    <message>
        <source>Create the folders for the settings</source>
        <translation>创建存放设置的目录</translation>
    </message>
    <message>
        <source>New terminals no longer use %1.</source>
        <translation>新终端不再使用 %1。</translation>
    </message>
    <message>
        <source>Remove the wizard&apos;s line from %1</source>
        <translation>从 %1 中移除向导添加的行</translation>
    </message>
    <message>
        <source>%1 is read-only, so the wizard&apos;s line stays in it. It no longer does anything.</source>
        <translation>%1 是只读的，因此向导添加的行会保留，但不再起作用。</translation>
    </message>
    <message>
        <source>Delete that line</source>
        <translation>删除该行</translation>
    </message>
    <message>
        <source>You can still use it in a terminal (cuda-wizard env --cuda %1).</source>
        <translation>您仍可在终端中使用它 (cuda-wizard env --cuda %1)。</translation>
    </message>
    <message>
        <source>Choose that file again (--file), or another version (--cudnn).</source>
        <translation>请重新选择该文件 (--file)，或选择其他版本 (--cudnn)。</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n action(s)</source>
        <translation>
            <numerusform>已完成 %1 项，共 %n 项操作</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>damaged: %n file(s) missing or broken</source>
        <translation>
            <numerusform>已损坏：%n 个文件缺失或损坏</numerusform>
        </translation>
    </message>
    <message>
        <source>Finish that run or roll it back first (cuda-wizard resume).</source>
        <translation>请先完成或回滚那次运行 (cuda-wizard resume)。</translation>
    </message>
    <message>
        <source>The peak speed of the %1 is not known.</source>
        <translation>%1 的峰值速度未知。</translation>
    </message>
    <message>
        <source>The %1 is far slower than it should be: it reaches %2 of its peak speed in FP32.</source>
        <translation>%1 远慢于应有水平：仅达到其 FP32 峰值速度的 %2。</translation>
    </message>
    <message>
        <source>The %1 reaches %2 of its peak speed in FP32, which is normal.</source>
        <translation>%1 达到其 FP32 峰值速度的 %2，属于正常水平。</translation>
    </message>
    <message numerus="yes">
        <source>All %n convolution(s) agree with the CPU&apos;s results.</source>
        <translation>
            <numerusform>全部 %n 个卷积的结果均与 CPU 一致。</numerusform>
        </translation>
    </message>
    <message>
        <source>By going on, you accept NVIDIA&apos;s terms: %1</source>
        <translation>继续即表示您接受 NVIDIA 的条款：%1</translation>
    </message>
    <message>
        <source>These programs may crash. Continue anyway?</source>
        <translation>这些程序可能会崩溃。仍要继续吗？</translation>
    </message>
    <message>
        <source>Cancelling as soon as this step allows, unless it is too late to roll back.</source>
        <translation>将在当前步骤允许时尽快取消，除非已无法回滚。</translation>
    </message>
    <message>
        <source>To set this up in every new terminal, run: %1</source>
        <translation>要在每个新终端中应用此设置，请运行：%1</translation>
    </message>
    <message>
        <source>The installation was not rolled back.</source>
        <translation>本次安装未回滚。</translation>
    </message>
    <message>
        <source>Left on this machine</source>
        <extracomment>The heading of a list of what remains after a removal.</extracomment>
        <translation>本机上仍保留的内容</translation>
    </message>
    <message>
        <source>Say what to uninstall: --cuda VERSION (with its libraries), --cudnn VERSION, --with NAME, --for FRAMEWORK, --route conda or --driver. To remove everything, use --all on its own.</source>
        <translation>请指定要卸载的内容：--cuda VERSION（连同其库）、--cudnn VERSION、--with NAME、--for FRAMEWORK、--route conda 或 --driver。要全部卸载，请单独使用 --all。</translation>
    </message>
    <message>
        <source>A conda environment can only be removed as a whole. Select it with either --for or --cuda.</source>
        <translation>conda 环境只能整体卸载。请用 --for 或 --cuda 之一来指定。</translation>
    </message>
    <message>
        <source>With uninstall, --python must name an environment that the wizard created.</source>
        <translation>用于 uninstall 时，--python 必须指定由向导创建的环境。</translation>
    </message>
    <message>
        <source>Save this machine&apos;s details, to plan its installation on another machine.</source>
        <translation>保存本机信息，以便在另一台计算机上为它制定安装计划。</translation>
    </message>
    <message>
        <source>Show the compatible versions, and why they were chosen.</source>
        <translation>显示兼容的版本及选择理由。</translation>
    </message>
    <message>
        <source>Check a specific version for a specific GPU.</source>
        <translation>检查指定版本是否适用于指定的 GPU。</translation>
    </message>
    <message>
        <source>Save the plan as a script that runs without the wizard.</source>
        <translation>将计划保存为无需向导即可运行的脚本。</translation>
    </message>
    <message>
        <source>Show the installation plan, ask for confirmation, run it and verify the result.</source>
        <translation>显示安装计划，确认后运行并验证结果。</translation>
    </message>
    <message>
        <source>Install PyTorch in its own environment, and a driver if one is needed.</source>
        <translation>在独立环境中安装 PyTorch，必要时安装驱动。</translation>
    </message>
    <message>
        <source>Install everything that a project&apos;s files require.</source>
        <translation>安装项目文件要求的全部内容。</translation>
    </message>
    <message>
        <source>Install into your own folder, without root.</source>
        <translation>安装到自己的目录，无需 root 权限。</translation>
    </message>
    <message>
        <source>Install from a script, without prompts.</source>
        <translation>在脚本中安装，不作询问。</translation>
    </message>
    <message>
        <source>Build for a TensorFlow and CUDA combination that has no wheel.</source>
        <translation>为没有现成 wheel 包的 TensorFlow 与 CUDA 组合进行构建。</translation>
    </message>
    <message>
        <source>Upgrade to the newest compatible version, or to the one you name. The old version is kept.</source>
        <translation>升级到最新的兼容版本或指定版本。旧版本会保留。</translation>
    </message>
    <message>
        <source>Upgrade the toolkit and its libraries.</source>
        <translation>升级工具包及其库。</translation>
    </message>
    <message>
        <source>Upgrade only the driver.</source>
        <translation>仅升级驱动。</translation>
    </message>
    <message>
        <source>Set an installed toolkit as the default.</source>
        <translation>将已安装的某个工具包设为默认。</translation>
    </message>
    <message>
        <source>Compile a CUDA kernel, test and benchmark cuDNN on each GPU, and test a framework.</source>
        <translation>编译一个 CUDA 核函数，在每个 GPU 上测试 cuDNN 及其性能，并测试框架。</translation>
    </message>
    <message>
        <source>Check that JAX runs on the GPU.</source>
        <translation>检查 JAX 能否在 GPU 上运行。</translation>
    </message>
    <message>
        <source>Write an anonymised report to attach to a forum post.</source>
        <translation>生成匿名报告，供在论坛发帖时附上。</translation>
    </message>
    <message>
        <source>List the driver, toolkits, libraries and frameworks, how each was installed, and available upgrades.</source>
        <translation>列出驱动、工具包、库和框架，以及它们的安装方式和可用升级。</translation>
    </message>
    <message>
        <source>Also search that folder.</source>
        <translation>同时查找该目录。</translation>
    </message>
    <message>
        <source>To use that toolkit in this shell, pass the output to eval (in fish, to source).</source>
        <translation>要在当前 shell 中使用该工具包，请将输出传给 eval（fish 中传给 source）。</translation>
    </message>
    <message>
        <source>Use the default toolkit in every new terminal.</source>
        <translation>在每个新终端中使用默认工具包。</translation>
    </message>
    <message>
        <source>Remove what you select with --cuda VERSION (includes its libraries), --cudnn VERSION, --with NAME, --for FRAMEWORK, --driver or --all.</source>
        <translation>卸载用 --cuda VERSION（包括其库）、--cudnn VERSION、--with NAME、--for FRAMEWORK、--driver 或 --all 指定的内容。</translation>
    </message>
    <message>
        <source>Remove that toolkit, no matter how it was installed.</source>
        <translation>卸载该工具包，无论它是如何安装的。</translation>
    </message>
    <message>
        <source>Remove everything except the driver.</source>
        <translation>卸载除驱动外的所有内容。</translation>
    </message>
    <message>
        <source>Undo the last change.</source>
        <translation>撤销上次更改。</translation>
    </message>
    <message>
        <source>Continue after a restart or an interrupted run.</source>
        <translation>在重启后或运行中断后继续。</translation>
    </message>
    <message>
        <source>After restarting, check that the new driver works.</source>
        <translation>重启后，检查新驱动是否正常工作。</translation>
    </message>
    <message>
        <source>Download an offline bundle into a folder, to install from with --mirror.</source>
        <translation>将离线包下载到目录中，供 --mirror 安装使用。</translation>
    </message>
    <message>
        <source>Make a bundle for an offline machine, from its saved details.</source>
        <translation>根据已保存的信息，为没有网络的计算机制作离线包。</translation>
    </message>
    <message>
        <source>Print the chosen versions as a stack file, a Dockerfile or an Ansible playbook.</source>
        <translation>将所选版本输出为组合文件、Dockerfile 或 Ansible playbook。</translation>
    </message>
    <message>
        <source>Pin the versions in a stack file, for install --stack.</source>
        <translation>将版本锁定到组合文件中，供 install --stack 使用。</translation>
    </message>
    <message>
        <source>Install the same versions on many machines.</source>
        <translation>在多台计算机上安装相同的版本。</translation>
    </message>
    <message>
        <source>Show the size of the download cache, empty it with --clear, or limit it with --limit.</source>
        <translation>显示下载缓存的大小，用 --clear 清空，或用 --limit 设置上限。</translation>
    </message>
    <message>
        <source>Print the repair as a script to run in Windows.</source>
        <translation>输出在 Windows 中运行的修复脚本。</translation>
    </message>
    <message>
        <source>Read the manual page without installing it.</source>
        <translation>无需安装即可阅读手册页。</translation>
    </message>
    <message>
        <source>Print the tab completion script for bash.</source>
        <translation>输出 bash 的 Tab 补全脚本。</translation>
    </message>
    <message>
        <source>Enable tab completion in every new terminal.</source>
        <translation>在每个新终端中启用 Tab 补全。</translation>
    </message>
    <message>
        <source>This question needs an answer, but there is no terminal: %1</source>
        <translation>此问题需要回答，但没有可用的终端：%1</translation>
    </message>
    <message>
        <source>Copy the folder and the wizard to the other machine. Then run this there, with the folder&apos;s new path:</source>
        <translation>将该目录和向导复制到另一台计算机，然后在那里运行以下命令（换成该目录的新路径）：</translation>
    </message>
    <message>
        <source>These are the versions installed in %1. To export others, use --cuda.</source>
        <translation>这些是 %1 中已安装的版本。要导出其他版本，请使用 --cuda。</translation>
    </message>
    <message>
        <source>The cache in %1 uses %2. Its limit is %3.</source>
        <translation>%1 中的缓存已用 %2，上限为 %3。</translation>
    </message>
    <message>
        <source>Read the requirements from this project folder or project file.</source>
        <translation>从此项目文件夹或项目文件中读取依赖要求。</translation>
    </message>
    <message>
        <source>The CUDA version. A partial version, such as 12, selects the newest matching release.</source>
        <translation>CUDA 版本。简写的版本号（如 12）表示该系列的最新版本。</translation>
    </message>
    <message>
        <source>A file that you already have: a cuDNN archive, a toolkit runfile or a driver runfile. Can be given once for each kind.</source>
        <translation>已有的文件：cuDNN 压缩包、工具包 runfile 或驱动 runfile。每种可各指定一次。</translation>
    </message>
    <message>
        <source>Choose versions compatible with this environment or Python interpreter. If the framework is missing there, it is added.</source>
        <translation>选择与此环境或 Python 解释器兼容的版本。其中缺少所需框架时会添加。</translation>
    </message>
    <message>
        <source>The Python version for a new environment, such as 3.12.</source>
        <translation>新环境的 Python 版本，例如 3.12。</translation>
    </message>
    <message>
        <source>An extra package for the environment, such as pandas or numpy&lt;2. Can be repeated.</source>
        <translation>环境的额外软件包，例如 pandas 或 numpy&lt;2。可多次指定。</translation>
    </message>
    <message>
        <source>Install a toolkit for building extensions, even if the framework does not need one.</source>
        <translation>即使框架不需要，也安装工具包，用于构建扩展。</translation>
    </message>
    <message>
        <source>Build TensorFlow from source, even if a compatible wheel exists.</source>
        <translation>即使有兼容的 wheel 包，也从源码构建 TensorFlow。</translation>
    </message>
    <message>
        <source>A package index to use for all wheels. If no wheels are needed, it replaces conda-forge.</source>
        <translation>用于获取所有 wheel 包的软件包索引。不需要 wheel 包时，它将代替 conda-forge。</translation>
    </message>
    <message>
        <source>A package index to use instead of the framework&apos;s own. {variant} in the URL is replaced by a name such as cu126.</source>
        <translation>代替框架自有索引的软件包索引。URL 中的 {variant} 会替换为 cu126 之类的名称。</translation>
    </message>
    <message>
        <source>A conda channel to use instead of conda-forge.</source>
        <translation>代替 conda-forge 的 conda 频道。</translation>
    </message>
    <message>
        <source>Also install the CUDA samples (CUDA 11.5 or older) and the packages that they need.</source>
        <translation>同时安装 CUDA 示例（限 CUDA 11.5 及更早版本）及其所需的软件包。</translation>
    </message>
    <message>
        <source>With --route packages: keep the cuda package that follows the newest release, instead of replacing it with a pinned version.</source>
        <translation>用于 --route packages：保留始终跟随最新版本的 cuda 软件包，而不换成固定版本。</translation>
    </message>
    <message>
        <source>Do not install or download g++ for nvcc.</source>
        <translation>不为 nvcc 安装或下载 g++。</translation>
    </message>
    <message>
        <source>Make nvcc accept a gcc that is too new, instead of downloading a supported one. This can give wrong results.</source>
        <translation>让 nvcc 接受过新的 gcc，而不是下载受支持的版本。这可能导致错误的结果。</translation>
    </message>
    <message>
        <source>A GPU to choose versions for: a PCI ID such as 10de:2684, or all. Can be repeated.</source>
        <translation>按此 GPU 选择版本：PCI ID（如 10de:2684）或 all。可多次指定。</translation>
    </message>
    <message>
        <source>Continue even if the versions are incompatible, a runfile has no known checksum, programs are using what will be removed, or the change cannot be undone.</source>
        <translation>即使版本不兼容、runfile 没有已知的校验和、有程序正在使用要移除的内容或更改无法撤销，也继续执行。</translation>
    </message>
    <message>
        <source>Leave out the static libraries, except the one that nvcc always links.</source>
        <translation>不安装静态库，nvcc 始终会链接的那个除外。</translation>
    </message>
    <message>
        <source>Use the versions pinned in this stack file, made by export.</source>
        <translation>使用此组合文件（由 export 生成）中锁定的版本。</translation>
    </message>
    <message>
        <source>The folder for toolkits (as DIR/cuda-X.Y) and environments. By default, toolkits go in /usr/local and environments in ~/.venvs.</source>
        <translation>存放工具包（形如 DIR/cuda-X.Y）和环境的目录。默认工具包位于 /usr/local，环境位于 ~/.venvs。</translation>
    </message>
    <message>
        <source>A mirror (URL or folder) to use instead of NVIDIA&apos;s server.</source>
        <translation>代替 NVIDIA 服务器的镜像源（URL 或目录）。</translation>
    </message>
    <message>
        <source>With uninstall: remove all CUDA software, or with --prefix only what is in that folder.</source>
        <translation>用于 uninstall：卸载所有 CUDA 软件；与 --prefix 同用时，只卸载该目录中的 CUDA 软件。</translation>
    </message>
    <message>
        <source>With cache: limit the cache to this many gigabytes from now on.</source>
        <translation>用于 cache：今后将缓存限制为指定的 GB 数。</translation>
    </message>
    <message>
        <source>With env: add one line to the shell&apos;s startup file, such as ~/.bashrc, so that every new terminal has these settings.</source>
        <translation>用于 env：在 shell 启动文件（如 ~/.bashrc）中添加一行，使每个新终端都使用这些设置。</translation>
    </message>
    <message>
        <source>With env: remove the wizard&apos;s lines from the shell&apos;s startup file, such as ~/.bashrc.</source>
        <translation>用于 env：从 shell 启动文件（如 ~/.bashrc）中删除向导添加的行。</translation>
    </message>
    <message>
        <source>Show the general help, or the help for a command.</source>
        <translation>显示总体帮助，或某个命令的帮助。</translation>
    </message>
    <message>
        <source>Lines not shown: %1. Use --json to list them all.</source>
        <translation>未显示的行数：%1。使用 --json 可全部列出。</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>已忽略</translation>
    </message>
    <message>
        <source>%1, ResNet-50 layers, batch size %2: TFLOP/s and percentage of the GPU&apos;s peak</source>
        <translation>%1，ResNet-50 各层，批大小 %2：TFLOP/s 及占 GPU 峰值性能的百分比</translation>
    </message>
    <message>
        <source>Earlier results are in brackets: %1</source>
        <translation>括号内为此前的结果：%1</translation>
    </message>
    <message>
        <source>Which libraries are loaded</source>
        <translation>实际加载的库</translation>
    </message>
    <message>
        <source>There is no graphical display, so the window cannot open. To continue in the terminal, run:</source>
        <translation>没有图形显示，无法打开窗口。要在终端中继续，请运行：</translation>
    </message>
    <message>
        <source>bundle needs a folder to download into.</source>
        <translation>bundle 需要指定下载目录。</translation>
    </message>
    <message>
        <source>The use command needs the version of an installed toolkit, such as 12.4.</source>
        <translation>use 命令需要指定已安装工具包的版本，如 12.4。</translation>
    </message>
    <message>
        <source>--file accepts at most one driver, one toolkit and one cuDNN. Patches are found automatically in the toolkit file&apos;s folder.</source>
        <translation>--file 最多接受驱动、工具包和 cuDNN 各一个。补丁会在工具包文件所在目录中自动查找。</translation>
    </message>
    <message>
        <source>The stack file pins the versions, so --stack cannot be used with --%1.</source>
        <translation>组合文件已锁定版本，因此 --stack 不能与 --%1 同用。</translation>
    </message>
    <message>
        <source>--driver cannot be used with --prefix, --cudnn or --with.</source>
        <translation>--driver 不能与 --prefix、--cudnn 或 --with 同时使用。</translation>
    </message>
    <message>
        <source>A toolkit runfile cannot be used with that --route.</source>
        <translation>工具包的 runfile 不能与所指定的 --route 同用。</translation>
    </message>
    <message>
        <source>Packages always install into %1, so --route packages cannot be used with a different --prefix.</source>
        <translation>软件包始终安装到 %1，因此 --route packages 不能与其他 --prefix 同用。</translation>
    </message>
    <message>
        <source>a version such as 3.12, without --python</source>
        <translation>3.12 之类的版本号，且不能同时使用 --python</translation>
    </message>
    <message>
        <source>--python cannot be used with --machine, or with --route conda, which creates a new environment.</source>
        <translation>--python 不能与 --machine 或 --route conda（它会新建环境）同用。</translation>
    </message>
    <message>
        <source>The conda route cannot install a toolkit or cuDNN from a local file.</source>
        <translation>conda 方式不能从本地文件安装工具包或 cuDNN。</translation>
    </message>
    <message>
        <source>%1 contains CUDA %2, not %3.</source>
        <translation>%1 中是 CUDA %2，而不是 %3。</translation>
    </message>
    <message>
        <source>%1 contains cuDNN %2, not %3.</source>
        <translation>%1 中是 cuDNN %2，而不是 %3。</translation>
    </message>
    <message>
        <source>This machine cannot run the project with the requirements in its files.</source>
        <translation>本机无法按项目文件中的要求运行该项目。</translation>
    </message>
    <message>
        <source>An export or bundle for other machines cannot contain only the driver, or include your own local files.</source>
        <translation>用于其他计算机的导出文件或离线包不能只包含驱动，也不能包含您自己的本地文件。</translation>
    </message>
    <message>
        <source>The exact releases that are installed are not available, so others with the same major versions are used.</source>
        <translation>无法获取与已安装内容完全相同的版本，因此改用同一主版本下的其他版本。</translation>
    </message>
    <message>
        <source>The wizard will not run %1, because it has no checksum to verify the file with.</source>
        <translation>向导没有可用于校验 %1 的校验和，因此不会运行它。</translation>
    </message>
    <message>
        <source>Choose the latest patch release of that TensorFlow version, or accept the unverified file (--force).</source>
        <translation>请选择该 TensorFlow 版本的最新补丁版本，或接受未经校验的文件 (--force)。</translation>
    </message>
    <message>
        <source>The server cannot be reached, so only the releases in the cache are available.</source>
        <translation>无法访问服务器，因此只能使用已缓存的版本。</translation>
    </message>
    <message>
        <source>These packages did not come from a package index, so they are not carried over from the old environment: %1</source>
        <translation>以下软件包并非来自软件包索引，因此不会从旧环境迁移：%1</translation>
    </message>
    <message>
        <source>%1, which contains files that no installer recorded.</source>
        <translation>%1，其中有未被任何安装程序登记的文件。</translation>
    </message>
    <message>
        <source>%1, a broken symbolic link.</source>
        <translation>%1，一个失效的符号链接。</translation>
    </message>
    <message>
        <source>Lines in %1 that mention CUDA.</source>
        <translation>%1 中涉及 CUDA 的行。</translation>
    </message>
    <message>
        <source>Continue anyway</source>
        <translation>仍然继续</translation>
    </message>
    <message>
        <source>Continue without a compiler</source>
        <translation>不安装编译器并继续</translation>
    </message>
    <message>
        <source>The driver is removed, and the open-source nouveau driver is not blocked. The old kernel module stays loaded until the machine restarts.</source>
        <translation>驱动已移除，开源驱动 nouveau 未被屏蔽。旧内核模块在计算机重启前仍保持加载。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s installer cannot run while the desktop is running. The machine will boot into text mode, install the driver, which takes a few minutes, and restart again by itself. If that fails, all changes are rolled back.</source>
        <translation>NVIDIA 安装程序不能在桌面运行时执行。计算机将以文本模式启动并安装驱动（需要几分钟），然后自动再重启一次。如果失败，会回滚所有更改。</translation>
    </message>
    <message>
        <source>The driver is installed. Its kernel module is ready, and will be loaded when the machine restarts.</source>
        <translation>驱动已安装。其内核模块已就绪，将在计算机重启时加载。</translation>
    </message>
    <message>
        <source>The kernel loads the driver at boot, so the fix needs a restart.</source>
        <translation>内核在开机时加载驱动，因此需要重启才能使修复生效。</translation>
    </message>
    <message>
        <source>The driver change failed, and was rolled back during boot.</source>
        <translation>驱动更改失败，已在启动时回滚。</translation>
    </message>
    <message>
        <source>To use it, add this toolkit to your terminal&apos;s PATH.</source>
        <translation>要使用 nvcc，请将此工具包添加到终端的 PATH 中。</translation>
    </message>
    <message>
        <source>Your shell&apos;s startup file has no lines from the wizard</source>
        <translation>您的 shell 启动文件中没有向导添加的行</translation>
    </message>
    <message>
        <source>An earlier run was interrupted</source>
        <translation>之前的一次运行被中断</translation>
    </message>
    <message>
        <source>Resume the build</source>
        <translation>继续构建</translation>
    </message>
    <message>
        <source>Before restarting, you will see what to expect and how to undo the change.</source>
        <translation>重启前，您会看到接下来的步骤以及如何撤销此更改。</translation>
    </message>
    <message>
        <source>Secure Boot is blocking the driver</source>
        <translation>安全启动阻止了驱动加载</translation>
    </message>
    <message>
        <source>The kernel module&apos;s signing key (MOK) was not enrolled at the last boot.</source>
        <translation>上次启动时未注册内核模块的签名密钥（MOK）。</translation>
    </message>
    <message>
        <source>Roll back the run with these undo commands, which were approved with its plan</source>
        <translation>使用随计划一起批准的这些撤销命令回滚该次运行</translation>
    </message>
    <message>
        <source>Finish the run with these commands, as it is too late to roll back</source>
        <translation>已无法回滚，使用这些命令完成该次运行</translation>
    </message>
    <message>
        <source>Continue with these commands, starting with the one that was interrupted</source>
        <translation>从中断的命令开始，继续执行这些命令</translation>
    </message>
    <message>
        <source>Resume the interrupted build</source>
        <translation>继续被中断的构建</translation>
    </message>
    <message>
        <source>The interrupted run was: %1</source>
        <translation>被中断的运行是：%1</translation>
    </message>
    <message>
        <source>You can cancel the build instead (cuda-wizard undo).</source>
        <translation>您也可以取消此次构建 (cuda-wizard undo)。</translation>
    </message>
    <message>
        <source>Clean up after an interrupted run</source>
        <translation>清理被中断的运行</translation>
    </message>
    <message>
        <source>The last change was permanent, and cannot be undone.</source>
        <translation>上次更改是不可逆的，无法撤销。</translation>
    </message>
    <message>
        <source>The last change, &quot;%1&quot;, was permanent. This undoes the change before it.</source>
        <translation>上次更改“%1”是不可逆的。此操作将撤销它之前的那个更改。</translation>
    </message>
    <message>
        <source>More than one installation matches.</source>
        <translation>匹配到多个已安装项。</translation>
    </message>
    <message>
        <source>Found instead: %1</source>
        <translation>找到的有：%1</translation>
    </message>
    <message>
        <source>%1 is missing, perhaps because its disk is not mounted, so the wizard keeps its record of %2. To remove the record, uninstall that item by name.</source>
        <translation>%1 不存在，可能是磁盘未挂载，因此保留 %2 的记录。如需删除记录，请按名称卸载。</translation>
    </message>
    <message>
        <source>There is no %1 in %2 that the wizard can upgrade.</source>
        <translation>%2 中没有可由向导升级的 %1。</translation>
    </message>
    <message>
        <source>%1 (%2) was not compiled for the %3.</source>
        <translation>%1（%2）未针对 %3 编译。</translation>
    </message>
    <message>
        <source>%1 needs cuDNN %2, which %3 does not include.</source>
        <translation>%1 需要 cuDNN %2，而 %3 并未附带。</translation>
    </message>
    <message>
        <source>%1 needs Python %2 to %3, but the chosen version is %4.</source>
        <translation>%1 需要 Python %2 至 %3，但所选版本为 %4。</translation>
    </message>
    <message>
        <source>CUDA %1 needs gcc %2 or older, which is not available on this system.</source>
        <translation>CUDA %1 需要 gcc %2 或更早版本，但本系统无法获得。</translation>
    </message>
    <message>
        <source>The build needs glibc %1 or older, but would have to use %2.</source>
        <translation>构建需要 glibc %1 或更早版本，但只能使用 %2。</translation>
    </message>
    <message>
        <source>nvcc needs a C++ compiler (gcc %1 or older), but this system has no default compiler.</source>
        <translation>nvcc 需要 gcc %1 或更早版本的 C++ 编译器，但系统没有默认编译器。</translation>
    </message>
    <message>
        <source>%1 will be installed for use by nvcc only.</source>
        <translation>将仅为 nvcc 安装 %1。</translation>
    </message>
    <message>
        <source>nvcc will use %1, and the default compiler does not change.</source>
        <translation>nvcc 将使用 %1，默认编译器不变。</translation>
    </message>
    <message>
        <source>conda-forge has a suitable compiler, but cannot be reached.</source>
        <translation>conda-forge 上有合适的编译器，但目前无法访问。</translation>
    </message>
    <message>
        <source>Or make nvcc accept the default compiler, at the risk of wrong results (%1).</source>
        <translation>也可以让 nvcc 接受默认编译器，但可能导致错误的结果 (%1)。</translation>
    </message>
    <message>
        <source>This line implies CUDA %1.</source>
        <translation>这一行对应 CUDA %1。</translation>
    </message>
    <message>
        <source>The container image does not determine the CUDA version, because the packages include their own CUDA.</source>
        <translation>容器镜像不决定 CUDA 版本，因为软件包自带 CUDA。</translation>
    </message>
    <message>
        <source>This line and similar ones are ignored: NVIDIA&apos;s libraries are installed in the versions that %1 needs.</source>
        <translation>此行及类似行会被忽略：NVIDIA 的库将按 %1 所需的版本安装。</translation>
    </message>
    <message>
        <source>The wizard chose %1, which is not what the project asks for in %2</source>
        <translation>向导选择了 %1，与项目在此处的要求不同：%2</translation>
    </message>
    <message>
        <source>The build for CUDA %1 was chosen because it suits this machine. The project asks for CUDA %2 in %3</source>
        <translation>选用适合本机的 CUDA %1 版本。项目在此处要求 CUDA %2：%3</translation>
    </message>
    <message>
        <source>No driver supports both GPUs: the %1 needs driver %2 or older, and the %3 needs driver %4 or newer.</source>
        <translation>没有驱动能同时支持这两个 GPU：%1 最高支持 %2，而 %3 最低需要 %4。</translation>
    </message>
    <message>
        <source>No driver supports both GPUs: the %1 needs the proprietary kernel module, and the %2 needs the open one.</source>
        <translation>没有驱动能同时支持这两个 GPU：%1 需要专有内核模块，而 %2 需要开源内核模块。</translation>
    </message>
    <message>
        <source>%1 is already installed in %2 and is kept. The other versions are chosen to match it.</source>
        <translation>%1 已安装在 %2 中，将予以保留。其余版本按与它兼容来选择。</translation>
    </message>
    <message>
        <source>%1 has to be built from source: its wheel, made for CUDA %2, is not compatible.</source>
        <translation>%1 必须从源码构建：其 wheel 包针对 CUDA %2 构建，不兼容。</translation>
    </message>
    <message>
        <source>%1 is the newest compatible CUDA build on conda-forge.</source>
        <translation>%1 是 conda-forge 上适用的最新 CUDA 构建版本。</translation>
    </message>
    <message>
        <source>%1 (%2) is the most suitable build of the requested version.</source>
        <translation>%1（%2）是所要求版本中最合适的构建。</translation>
    </message>
    <message>
        <source>%1 (%2) is the newest build that supports the GPU and its current driver.</source>
        <translation>%1（%2）是适合该 GPU 及其现有驱动的最新构建版本。</translation>
    </message>
    <message>
        <source>It is added to %1, without changing anything already installed there.</source>
        <translation>它将添加到 %1，其中原有的内容不变。</translation>
    </message>
    <message>
        <source>It gets its own environment, created with %1.</source>
        <translation>将使用 %1 为它创建独立环境。</translation>
    </message>
    <message>
        <source>The wheel of %1 was not compiled for the %2.</source>
        <translation>%1 的 wheel 包未针对 %2 编译。</translation>
    </message>
    <message>
        <source>%1 has no precompiled code for the %2. The driver has to compile it on first use, which takes minutes and may fail.</source>
        <translation>%1 不含适用于 %2 的预编译代码。驱动须在首次使用时编译，这需要数分钟，且可能失败。</translation>
    </message>
    <message>
        <source>%1 requires a TensorRT version that pip cannot install, so the wizard installs TensorFlow&apos;s corrected release, post1.</source>
        <translation>%1 依赖的 TensorRT 版本无法通过 pip 安装，因此向导改为安装 TensorFlow 的修正版本 post1。</translation>
    </message>
    <message>
        <source>%1 needs Python %2 to %3, and none of those is installed. The wizard installs %4 with %5, and leaves the system&apos;s Python unchanged.</source>
        <translation>%1 需要 Python %2 至 %3，但这些版本均未安装。向导将通过 %5 安装 %4，系统的 Python 保持不变。</translation>
    </message>
    <message>
        <source>%1 is known to fail on the %2. Use a newer release, or NVIDIA&apos;s container.</source>
        <translation>已知 %1 在 %2 上会出错。请使用更新的版本或 NVIDIA 的容器。</translation>
    </message>
    <message>
        <source>Building %1 from source takes hours, and about %2 of disk space. An interrupted build resumes where it stopped.</source>
        <translation>从源码构建 %1 需要数小时和约 %2 磁盘空间。构建中断后可从中断处继续。</translation>
    </message>
    <message>
        <source>No GPU was found, so the build targets compute capability %1. You can choose another GPU (--gpu).</source>
        <translation>未找到 GPU，因此将针对计算能力 %1 构建。您可以选择其他 GPU (--gpu)。</translation>
    </message>
    <message>
        <source>The build is planned only because you asked for it. It is more likely to succeed in a container with an older distribution.</source>
        <translation>仅因您的要求才计划此构建。在使用较旧发行版的容器中构建更可能成功。</translation>
    </message>
    <message>
        <source>The developers of %1 build it with clang, but no compatible clang is installed. With gcc the build may fail.</source>
        <translation>%1 的开发者使用 clang 构建，但本机未安装适用的 clang。使用 gcc 构建可能失败。</translation>
    </message>
    <message>
        <source>%1 includes its own CUDA, so it needs only the driver.</source>
        <translation>%1 自带 CUDA，因此只需要驱动。</translation>
    </message>
    <message>
        <source>%1 is the newest allowed release that works with %2 on this GPU.</source>
        <translation>%1 是在此 GPU 上能与 %2 搭配的最新允许版本。</translation>
    </message>
    <message>
        <source>The project offers several GPU variants, and %1 was chosen.</source>
        <translation>该项目提供多个 GPU 变体，已选用 %1。</translation>
    </message>
    <message>
        <source>For CUDA older than 12, conda-forge has the libraries but not nvcc. To compile CUDA code, install the toolkit another way.</source>
        <translation>对于 CUDA 12 之前的版本，conda-forge 只有库，没有 nvcc。如需编译，请用其他方式安装工具包。</translation>
    </message>
    <message>
        <source>%1 includes its own cuDNN, which cannot be left out.</source>
        <translation>%1 自带 cuDNN，无法省略。</translation>
    </message>
    <message>
        <source>%1 in %2 is a CPU-only build. It cannot use the GPU with any driver or toolkit.</source>
        <translation>%2 中的 %1 是仅支持 CPU 的版本，无论使用哪种驱动或工具包都无法使用 GPU。</translation>
    </message>
    <message>
        <source>The %1 in %2 is not compatible with the versions that you asked for.</source>
        <translation>%2 中的 %1 与您指定的版本不兼容。</translation>
    </message>
    <message>
        <source>The wizard does not replace packages in your environment. Uninstall it there yourself, or let the wizard create a new environment (leave out --python).</source>
        <translation>向导不会替换您环境中的软件包。请自行在该环境中卸载它，或让向导新建一个环境(去掉 --python)。</translation>
    </message>
    <message>
        <source>The %1 was left out, because driver %2 is in use for another GPU and does not support this one.</source>
        <translation>未计入 %1，因为驱动 %2 正用于另一块 GPU，且不支持这一块。</translation>
    </message>
    <message>
        <source>%1 in %2 works now, but would stop working with driver %3.</source>
        <translation>%2 中的 %1 现在可以工作，换用驱动 %3 后则不能。</translation>
    </message>
    <message>
        <source>%1 in %2 works with the cuDNN %3 in %4, but would stop working with %5.</source>
        <translation>%2 中的 %1 可以使用 %4 中的 cuDNN %3，换用 %5 后将无法工作。</translation>
    </message>
    <message>
        <source>Install it yourself afterwards, from %1</source>
        <translation>请稍后自行从 %1 安装</translation>
    </message>
    <message>
        <source>The closest compatible versions are %1.</source>
        <translation>最接近的兼容组合是 %1。</translation>
    </message>
    <message>
        <source>If you use only the %1 (--gpu %2), you can install %3.</source>
        <translation>如果只使用 %1(--gpu %2)，则可以安装 %3。</translation>
    </message>
    <message>
        <source>WSL1 has no access to the GPU. Convert this distribution by running &quot;wsl --set-version NAME 2&quot; in Windows, or install a toolkit only to build programs (--no-driver).</source>
        <translation>WSL1 无法访问 GPU。请在 Windows 中运行“wsl --set-version NAME 2”转换此发行版，或安装仅用于构建程序的工具包(--no-driver)。</translation>
    </message>
    <message>
        <source>The wizard can install %1 only on %2 processors, but this machine is %3.</source>
        <translation>向导只能在 %2 处理器上安装 %1，而本机是 %3。</translation>
    </message>
    <message>
        <source>No driver of branch %1 that supports the GPU is available for this system.</source>
        <translation>本系统没有支持该 GPU 的 %1 分支驱动可用。</translation>
    </message>
    <message>
        <source>That installation method offers no driver that supports both the GPU and CUDA %1. Driver %2 or later is needed.</source>
        <translation>该安装方式没有同时支持此 GPU 和 CUDA %1 的驱动。需要驱动 %2 或更高版本。</translation>
    </message>
    <message>
        <source>The wheel of %1 is not compatible, and it cannot be built from source for the %2.</source>
        <translation>%1 的 wheel 包不兼容，也无法从源码为 %2 构建。</translation>
    </message>
    <message>
        <source>%1 would use Python %2, which the project does not allow in %3</source>
        <translation>%1 将使用 Python %2，但项目不允许该版本，见 %3</translation>
    </message>
    <message>
        <source>%1 needs Python %2 to %3, but %4 is version %5. Let the wizard create a new environment with a compatible Python (leave out --python).</source>
        <translation>%1 需要 Python %2 至 %3，但 %4 的版本是 %5。请让向导新建一个带有兼容 Python 的环境(去掉 --python)。</translation>
    </message>
    <message>
        <source>%1 has NVIDIA&apos;s wheels for CUDA %2. %3 needs the wheels for CUDA %4, which would overwrite their files. Let the wizard create a new environment (leave out --python).</source>
        <translation>%1 中已有 NVIDIA 适用于 CUDA %2 的 wheel 包。%3 需要适用于 CUDA %4 的 wheel 包，这会覆盖现有文件。请让向导新建一个环境(去掉 --python)。</translation>
    </message>
    <message>
        <source>%1 has to be installed into a toolkit, but this installation includes none. Choose another installation method.</source>
        <translation>%1 必须安装到工具包中，但本次安装不含工具包。请选择其他安装方式。</translation>
    </message>
    <message>
        <source>%1 includes its own cuDNN, which is not version %2.</source>
        <translation>%1 自带 cuDNN，其版本不是 %2。</translation>
    </message>
    <message>
        <source>%1 for CUDA %2 does not support the %3.</source>
        <translation>适用于 CUDA %2 的 %1 不支持 %3。</translation>
    </message>
    <message>
        <source>Install into another folder, or install that cuDNN anyway (--cudnn %1).</source>
        <translation>请安装到其他目录，或仍然安装该 cuDNN(--cudnn %1)。</translation>
    </message>
    <message>
        <source>The checksum of %1 does not match the file that NVIDIA published. It is damaged, or has been changed.</source>
        <translation>%1 的校验和与 NVIDIA 发布的文件不符。文件已损坏或被修改。</translation>
    </message>
    <message>
        <source>If you trust where it came from, you can continue anyway (--force).</source>
        <translation>如果您信任其来源，仍可继续(--force)。</translation>
    </message>
    <message>
        <source>%1 for CUDA %2 is only available after logging in to NVIDIA&apos;s website. Download it there, and give the wizard the file.</source>
        <translation>适用于 CUDA %2 的 %1 需登录 NVIDIA 网站才能获取。请在那里下载，然后将文件提供给向导。</translation>
    </message>
    <message>
        <source>The server has no %1 that is compatible with CUDA %2.</source>
        <translation>服务器上没有与 CUDA %2 兼容的 %1。</translation>
    </message>
    <message>
        <source>The server has no compatible %1.</source>
        <translation>服务器上没有兼容的 %1。</translation>
    </message>
    <message>
        <source>The wizard knows no release of %1 that meets the project&apos;s requirement in %2</source>
        <translation>向导已知的 %1 版本均不满足项目的要求，见 %2</translation>
    </message>
    <message>
        <source>The wizard does not install a driver: there is no NVIDIA GPU, and you can build programs without a driver.</source>
        <translation>向导不安装驱动：本机没有 NVIDIA GPU，构建程序也不需要驱动。</translation>
    </message>
    <message>
        <source>The wizard does not install a driver.</source>
        <translation>向导不安装驱动。</translation>
    </message>
    <message>
        <source>The wizard installs drivers only on %1. On this machine, install your distribution&apos;s driver.</source>
        <translation>向导只在 %1 上安装驱动。在本机上，请安装发行版提供的驱动。</translation>
    </message>
    <message>
        <source>Driver %1 stays: it supports CUDA %2.</source>
        <translation>保留驱动 %1：它支持 CUDA %2。</translation>
    </message>
    <message>
        <source>The distribution has no compatible driver.</source>
        <translation>发行版没有兼容的驱动。</translation>
    </message>
    <message>
        <source>CUDA %1 is the newest release available.</source>
        <translation>CUDA %1 是可获取的最新版本。</translation>
    </message>
    <message>
        <source>CUDA %1 is the newest that has a compatible %2.</source>
        <translation>CUDA %1 是有兼容 %2 的最新版本。</translation>
    </message>
    <message>
        <source>CUDA %1 is installed from conda-forge into one of your environments. No separate toolkit is needed.</source>
        <translation>CUDA %1 将从 conda-forge 安装到您的一个环境中，无需另装工具包。</translation>
    </message>
    <message>
        <source>No CUDA Toolkit is needed: NVIDIA&apos;s wheels include the CUDA %1 libraries.</source>
        <translation>不需要 CUDA 工具包：NVIDIA 的 wheel 附带 CUDA %1 的库。</translation>
    </message>
    <message>
        <source>No CUDA Toolkit is needed: the wheels of %1 include CUDA %2 and cuDNN.</source>
        <translation>无需 CUDA 工具包：%1 的 wheel 包自带 CUDA %2 和 cuDNN。</translation>
    </message>
    <message>
        <source>CUDA %1 is added for building extensions, and matches the CUDA version of the wheels. %2 itself does not need it.</source>
        <translation>添加 CUDA %1 用于构建扩展，它与 wheel 包的 CUDA 版本一致。%2 本身不需要它。</translation>
    </message>
    <message>
        <source>CUDA %1 stays: it is already in %2, and it is compatible.</source>
        <translation>保留 CUDA %1：它已在 %2 中，且兼容。</translation>
    </message>
    <message>
        <source>CUDA %1 is chosen because the wheel of %2 works only with that release series.</source>
        <translation>选择 CUDA %1，因为 %2 的 wheel 包只能使用该版本系列。</translation>
    </message>
    <message>
        <source>CUDA %1 matches the version that you asked for.</source>
        <translation>CUDA %1 与您指定的版本相符。</translation>
    </message>
    <message>
        <source>CUDA %1 is the compatible release closest to the one that %2 was made for.</source>
        <translation>在兼容的版本中，CUDA %1 最接近 %2 原本适配的版本。</translation>
    </message>
    <message>
        <source>CUDA %1 is the newest compatible release for that installation method.</source>
        <translation>CUDA %1 是该安装方式下最新的兼容版本。</translation>
    </message>
    <message>
        <source>It comes as NVIDIA&apos;s package %1, which never upgrades to another release series and includes no driver.</source>
        <translation>它通过 NVIDIA 的软件包 %1 安装，该软件包不会跨系列升级，也不附带驱动。</translation>
    </message>
    <message>
        <source>It is not available as an installable package in any repository for this release of your distribution.</source>
        <translation>适用于此发行版版本的软件仓库均未提供它的可安装软件包。</translation>
    </message>
    <message>
        <source>Its runfile is not available.</source>
        <translation>它的 runfile 不可用。</translation>
    </message>
    <message>
        <source>It comes from NVIDIA&apos;s runfile. The driver in that runfile is not installed.</source>
        <translation>它来自 NVIDIA 的 runfile，但不会安装其中的驱动。</translation>
    </message>
    <message>
        <source>%1 stays: it is already in that toolkit, and it is compatible.</source>
        <translation>保留 %1：它已在该工具包中，且兼容。</translation>
    </message>
    <message>
        <source>%1 matches the version that you asked for.</source>
        <translation>%1 与您指定的版本相符。</translation>
    </message>
    <message>
        <source>%1 is the last version that supports the %2.</source>
        <translation>%1 是支持 %2 的最后一个版本。</translation>
    </message>
    <message>
        <source>%1 is the newest version that does not break the installed frameworks.</source>
        <translation>%1 是不会破坏已安装框架的最新版本。</translation>
    </message>
    <message>
        <source>%1 is the newest available version that %2 can load.</source>
        <translation>%1 是 %2 能加载的最新可用版本。</translation>
    </message>
    <message>
        <source>%1 is the newest available version for CUDA %2.</source>
        <translation>%1 是适用于 CUDA %2 的最新可用版本。</translation>
    </message>
    <message>
        <source>No cuDNN is added. To install one, specify its version.</source>
        <translation>不添加 cuDNN。如需安装，请指定其版本。</translation>
    </message>
    <message>
        <source>The project&apos;s files list no package that is known to use an NVIDIA GPU. If the project needs a framework, choose one (--for).</source>
        <translation>项目文件中没有已知会使用 NVIDIA GPU 的软件包。如果项目需要框架，请选择一个(--for)。</translation>
    </message>
    <message>
        <source>%1 has no PyTorch, TensorFlow or JAX to match the other versions to. Choose a framework to add (--for).</source>
        <translation>%1 中没有 PyTorch、TensorFlow 或 JAX，无法据此确定其他版本。请选择要添加的框架(--for)。</translation>
    </message>
    <message>
        <source>The wizard does not replace packages in your environment. Let it create a new environment (leave out --python).</source>
        <translation>向导不会替换您环境中的软件包。请让它新建一个环境(去掉 --python)。</translation>
    </message>
    <message>
        <source>No compatible combination of versions was found.</source>
        <translation>未找到兼容的版本组合。</translation>
    </message>
    <message>
        <source>To use those versions, add: %1</source>
        <translation>要使用这些版本，请添加：%1</translation>
    </message>
    <message>
        <source>The GPU %1 is not in the catalog, so it is treated as one of the newest. Verify will show whether these versions work on it.</source>
        <translation>GPU %1 未收录在资料库中，因此按最新型号处理。验证时可得知该版本组合能否在其上工作。</translation>
    </message>
    <message>
        <source>CUDA %1 is older than the %2. Compile for compute capability %3: that code runs on this GPU, but cannot use its newest features.</source>
        <translation>CUDA %1 早于 %2。请针对计算能力 %3 编译：生成的代码可在此 GPU 上运行，但无法使用其最新特性。</translation>
    </message>
    <message>
        <source>The %1 works now, but the new driver does not support it.</source>
        <translation>%1 现在可以工作，但新驱动不支持它。</translation>
    </message>
    <message>
        <source>The %1 was not considered when these versions were chosen, and may not work with them.</source>
        <translation>选择这些版本时未考虑 %1，它可能无法使用这些版本。</translation>
    </message>
    <message>
        <source>The driver supports CUDA %1 only in part: it cannot load PTX code, so compile machine code for your GPU. Driver %2 has no such limit.</source>
        <translation>该驱动仅部分支持 CUDA %1：它无法加载 PTX 代码，因此请为您的 GPU 编译机器码。驱动 %2 没有此限制。</translation>
    </message>
    <message>
        <source>%1 is untested: it is a preview, has a known defect, or is newer than the wizard&apos;s catalog.</source>
        <translation>%1 未经测试：它是预览版、存在已知缺陷，或比向导的资料库更新。</translation>
    </message>
    <message>
        <source>No %1 is available for these versions, so it stays only in the toolkit that has it now.</source>
        <translation>没有适用于这些版本的 %1，因此它只保留在当前所在的工具包中。</translation>
    </message>
    <message>
        <source>This release has patches, and not all of them are in the same folder as your file: %1</source>
        <translation>此版本有补丁，但您的文件所在目录中补丁不全：%1</translation>
    </message>
    <message>
        <source>This is a Jetson, which needs the CUDA and the wheels from its JetPack. The versions shown here are for other machines.</source>
        <translation>本机是 Jetson，需要使用其 JetPack 提供的 CUDA 和 wheel 包。此处显示的版本适用于其他计算机。</translation>
    </message>
    <message>
        <source>The wizard&apos;s catalog describes x86_64. Some releases are not available on %1.</source>
        <translation>向导的资料库针对 x86_64。部分版本在 %1 上不可用。</translation>
    </message>
    <message>
        <source>Changes to the system are in progress.</source>
        <translation>正在更改系统。</translation>
    </message>
    <message>
        <source>Another instance of the wizard is running.</source>
        <translation>向导的另一个实例正在运行。</translation>
    </message>
    <message>
        <source>This wizard knows only releases published up to %1, so newer versions may exist. Update the wizard to see them.</source>
        <translation>此向导只了解截至 %1 发布的版本，可能已有更新的版本。请更新向导以查看。</translation>
    </message>
    <message>
        <source>The kernel, the libraries and the settings were not checked, because this saved machine does not record them.</source>
        <translation>未检查内核、库和设置，因为这份已保存的计算机信息中没有记录它们。</translation>
    </message>
    <message>
        <source>The environment variables of a new terminal were not checked, because the login shell did not respond.</source>
        <translation>未检查新终端的环境变量，因为登录 shell 没有响应。</translation>
    </message>
    <message>
        <source>The packages in %1 were not checked, because time ran out. You can check one environment at a time (--python).</source>
        <translation>因超时，未检查 %1 中的软件包。您可以逐个检查环境(--python)。</translation>
    </message>
    <message>
        <source>No Python environment was found, so none was examined. If yours is in an unusual place, specify it (--python).</source>
        <translation>未找到 Python 环境，因此未作检查。如果您的环境不在常见位置，请指定它(--python)。</translation>
    </message>
    <message>
        <source>Programs cannot use the GPU on this machine. Start by fixing the first error.</source>
        <translation>程序无法在本机上使用 GPU。请先修复第一个错误。</translation>
    </message>
    <message>
        <source>Install a compatible driver</source>
        <translation>安装兼容的驱动</translation>
    </message>
    <message>
        <source>Remove the driver to reinstall it</source>
        <translation>移除驱动以便重装</translation>
    </message>
    <message>
        <source>No fix is needed if you use the other GPU for CUDA. To see which versions support all GPUs, run: cuda-wizard recommend --gpu all</source>
        <translation>如果您用另一块 GPU 运行 CUDA，则无需修复。要查看哪些版本支持所有 GPU，请运行：cuda-wizard recommend --gpu all</translation>
    </message>
    <message>
        <source>Show versions for all GPUs</source>
        <translation>显示支持所有 GPU 的版本</translation>
    </message>
    <message>
        <source>It is in LD_PRELOAD, but the wizard found no shell start-up file that adds it.</source>
        <translation>它在 LD_PRELOAD 中，但向导未找到添加它的 shell 启动文件。</translation>
    </message>
    <message>
        <source>That folder is in LD_LIBRARY_PATH, but the wizard found no shell start-up file that adds it.</source>
        <translation>该目录在 LD_LIBRARY_PATH 中，但向导未找到添加它的 shell 启动文件。</translation>
    </message>
    <message>
        <source>It is in the ldconfig cache.</source>
        <translation>它在 ldconfig 缓存中。</translation>
    </message>
    <message>
        <source>That folder is a standard system library folder.</source>
        <translation>该目录是标准的系统库目录。</translation>
    </message>
    <message>
        <source>It is used instead of %1.</source>
        <translation>实际使用的是它，而不是 %1。</translation>
    </message>
    <message>
        <source>%1 contains &quot;%2&quot;, but the wizard found no shell start-up file that sets it.</source>
        <translation>%1 包含“%2”，但向导未找到设置它的 shell 启动文件。</translation>
    </message>
    <message>
        <source>The cuDNN in %1 was copied without its symbolic links, so each library is there several times. That wastes %2, causes ldconfig warnings, and can make programs load one library twice.</source>
        <translation>复制 %1 中的 cuDNN 时未保留符号链接，因此每个库都有多份。这浪费了 %2，会引发 ldconfig 警告，还可能使程序重复加载同一个库。</translation>
    </message>
    <message>
        <source>%1 is a copy where there should be a symbolic link.</source>
        <translation>%1 本应是符号链接，实际却是副本。</translation>
    </message>
    <message>
        <source>Replace the copies with symbolic links, and run: sudo ldconfig</source>
        <translation>请将副本替换为符号链接，然后运行：sudo ldconfig</translation>
    </message>
    <message>
        <source>Reinstall cuDNN</source>
        <translation>重新安装 cuDNN</translation>
    </message>
    <message>
        <source>Reinstall cuDNN completely: %1</source>
        <translation>请完整地重新安装 cuDNN：%1</translation>
    </message>
    <message>
        <source>Could not check whether the libraries that %1 loads from other folders match its version.</source>
        <translation>无法检查 %1 从其他目录加载的库是否与其版本一致。</translation>
    </message>
    <message>
        <source>The cuDNN %1 in %2 finds libraries from cuDNN %3. If it loads one, its first convolution fails with SUBLIBRARY_VERSION_MISMATCH.</source>
        <translation>%2 中的 cuDNN %1 会找到 cuDNN %3 的库。一旦加载，首次卷积就会失败并报 SUBLIBRARY_VERSION_MISMATCH。</translation>
    </message>
    <message>
        <source>Make both cuDNN versions the same, remove the other one from the library search path, or run: %1</source>
        <translation>请统一两个 cuDNN 的版本，或将另一个从库搜索路径中移除，或运行：%1</translation>
    </message>
    <message>
        <source>%1 is really a cuDNN of another major version. Major versions are not interchangeable, because their libraries and functions differ.</source>
        <translation>%1 实际上是另一个主版本的 cuDNN。不同主版本的库和函数不同，不能互相替代。</translation>
    </message>
    <message>
        <source>Delete that file or link, and install the version that your program needs: %1</source>
        <translation>请删除该文件或链接，并安装程序所需的版本：%1</translation>
    </message>
    <message>
        <source>The cuDNN in %1 is missing some of its libraries, so it loads and then aborts at its first convolution.</source>
        <translation>%1 中的 cuDNN 缺少部分库，因此虽能加载，却会在首次卷积时中止。</translation>
    </message>
    <message>
        <source>The library search path has no %1.</source>
        <translation>库搜索路径中没有 %1。</translation>
    </message>
    <message>
        <source>Found on this machine: %1.</source>
        <translation>在本机上找到：%1。</translation>
    </message>
    <message>
        <source>Remove the toolkit to reinstall it</source>
        <translation>移除工具包以便重装</translation>
    </message>
    <message>
        <source>Could not check whether the driver&apos;s packages match each other, because they cannot be listed.</source>
        <translation>无法列出驱动的软件包，因此无法检查它们是否配套。</translation>
    </message>
    <message>
        <source>Not fully installed: %1</source>
        <translation>未完整安装：%1</translation>
    </message>
    <message>
        <source>The driver&apos;s packages have different versions. This happens when they come from two repositories or driver branches.</source>
        <translation>驱动的各软件包版本不一致。软件包来自两个软件仓库或驱动分支时会出现这种情况。</translation>
    </message>
    <message>
        <source>Loaded: %1, according to /proc/driver/nvidia/version</source>
        <translation>已加载：%1，依据 /proc/driver/nvidia/version</translation>
    </message>
    <message>
        <source>The driver&apos;s libraries are version %1, but the loaded kernel module is still %2. This happens when the driver is upgraded while it is running.</source>
        <translation>驱动库的版本是 %1，但已加载的内核模块仍是 %2。在驱动运行期间升级驱动会出现这种情况。</translation>
    </message>
    <message>
        <source>Remove the driver&apos;s libraries from the container image, so that the host&apos;s are used, and start the container again.</source>
        <translation>请从容器镜像中移除驱动库，以使用宿主机的驱动库，然后重新启动容器。</translation>
    </message>
    <message>
        <source>Remove %1 from the library search path (see /etc/ld.so.conf.d), and run: sudo ldconfig</source>
        <translation>请从库搜索路径中移除 %1（见 /etc/ld.so.conf.d），然后运行：sudo ldconfig</translation>
    </message>
    <message>
        <source>Remove %1 from that line, and open a new terminal.</source>
        <translation>请从该行中移除 %1，然后打开新终端。</translation>
    </message>
    <message>
        <source>Remove %1 from that variable. If it is back in a new terminal, look for it in the scripts that your shell start-up files run.</source>
        <translation>请从该变量中移除 %1。如果它在新终端中再次出现，请在 shell 启动文件所运行的脚本中查找。</translation>
    </message>
    <message>
        <source>The loaded kernel module is version %1.</source>
        <translation>已加载的内核模块版本是 %1。</translation>
    </message>
    <message>
        <source>The driver is running, but programs cannot find its CUDA library, libcuda.</source>
        <translation>驱动正在运行，但程序找不到它的 CUDA 库 libcuda。</translation>
    </message>
    <message>
        <source>The library search path has no libcuda.so.1.</source>
        <translation>库搜索路径中没有 libcuda.so.1。</translation>
    </message>
    <message>
        <source>%1/libcuda.so.1 is a regular file, not a symbolic link.</source>
        <translation>%1/libcuda.so.1 是普通文件，不是符号链接。</translation>
    </message>
    <message>
        <source>To stop the warning, print a script with &quot;cuda-wizard repair-wsl --script&quot;, and run that script in Windows.</source>
        <translation>要消除该警告，请用“cuda-wizard repair-wsl --script”输出脚本，并在 Windows 中运行该脚本。</translation>
    </message>
    <message>
        <source>Create a symbolic link libcuda.so in %1, and run: sudo ldconfig</source>
        <translation>请在 %1 中创建 libcuda.so 链接，然后运行：sudo ldconfig</translation>
    </message>
    <message>
        <source>Could not check whether the UUID in %1 belongs to a GPU, because the driver was not tested with it.</source>
        <translation>无法检查 %1 中的 UUID 是否属于某块 GPU，因为未用它测试驱动。</translation>
    </message>
    <message>
        <source>%1 matches no GPU, so it hides all GPUs from CUDA. nvidia-smi ignores this variable, and lists them anyway.</source>
        <translation>%1 不匹配任何 GPU，因此 CUDA 看不到任何 GPU。nvidia-smi 会忽略此变量，仍会列出它们。</translation>
    </message>
    <message>
        <source>The job scheduler set this variable. Request a GPU from the scheduler.</source>
        <translation>此变量由作业调度器设置。请向调度器申请 GPU。</translation>
    </message>
    <message>
        <source>There is not even enough free memory to create a CUDA context.</source>
        <translation>可用显存甚至不足以创建 CUDA 上下文。</translation>
    </message>
    <message>
        <source>Close the programs that nvidia-smi lists. To stop a framework from reserving all GPU memory, set TF_FORCE_GPU_ALLOW_GROWTH=true for TensorFlow, or XLA_PYTHON_CLIENT_PREALLOCATE=false for JAX.</source>
        <translation>请结束 nvidia-smi 列出的程序。设置 TF_FORCE_GPU_ALLOW_GROWTH=true 可防止 TensorFlow 占用全部显存；JAX 则设置 XLA_PYTHON_CLIENT_PREALLOCATE=false。</translation>
    </message>
    <message>
        <source>The driver was not tested, so it is not known whether it starts, or how much GPU memory is free.</source>
        <translation>未测试驱动，因此不知道它能否启动，也不知道有多少可用显存。</translation>
    </message>
    <message>
        <source>The driver does not start, and the wizard found no cause in the system&apos;s files.</source>
        <translation>驱动无法启动，向导未在系统文件中找到原因。</translation>
    </message>
    <message>
        <source>Restart the container. A container can lose its GPUs when systemd is reloaded on the host.</source>
        <translation>请重启容器。宿主机重新加载 systemd 时，容器可能会失去 GPU。</translation>
    </message>
    <message>
        <source>Install a working %1</source>
        <translation>安装可正常工作的 %1</translation>
    </message>
    <message>
        <source>Install a compatible version in its own environment: %1</source>
        <translation>请在独立环境中安装兼容的版本：%1</translation>
    </message>
    <message>
        <source>%1 is a CPU-only installation, and no driver or toolkit can make it use the GPU.</source>
        <translation>%1 是仅支持 CPU 的安装，任何驱动或工具包都无法让它使用 GPU。</translation>
    </message>
    <message>
        <source>Its environment has no jax_cuda plug-in.</source>
        <translation>它的环境中没有 jax_cuda 插件。</translation>
    </message>
    <message>
        <source>Its environment has no nvidia wheels, and there is no toolkit.</source>
        <translation>它的环境中没有 nvidia 的 wheel 包，也没有工具包。</translation>
    </message>
    <message>
        <source>%1 needs CUDA %2, which is installed but not on the library search path.</source>
        <translation>%1 需要 CUDA %2，它已安装，但不在库搜索路径中。</translation>
    </message>
    <message>
        <source>%1 was built for CUDA %2. It loads the libraries of exactly that version, so an older or newer toolkit will not work.</source>
        <translation>%1 是为 CUDA %2 构建的。它只加载该版本的库，因此更旧或更新的工具包都不可用。</translation>
    </message>
    <message>
        <source>Install that CUDA version alongside the existing one: %1</source>
        <translation>请安装该 CUDA 版本，与现有版本并存：%1</translation>
    </message>
    <message>
        <source>%1 was not built for the %2. It reports the GPU as available, and then fails. A newer toolkit does not change that.</source>
        <translation>%1 并非为 %2 构建。它会报告 GPU 可用，随后却出错。更新工具包也无法解决。</translation>
    </message>
    <message>
        <source>%1 loads an older %2 from %3 instead of its own copy.</source>
        <translation>%1 从 %3 加载了较旧的 %2，而不是自带的版本。</translation>
    </message>
    <message>
        <source>%1 loads a different %2 from %3 instead of its own copy.</source>
        <translation>%1 从 %3 加载了另一个 %2，而不是自带的版本。</translation>
    </message>
    <message>
        <source>Remove that folder from the variable, at least when you use this framework. The framework needs nothing from that folder.</source>
        <translation>请从该变量中移除此目录，至少在使用此框架时移除。框架不需要其中的任何内容。</translation>
    </message>
    <message>
        <source>%1 has more than one cuDNN, and they overwrite or hide each other. This happens when frameworks share an environment.</source>
        <translation>%1 中有多个 cuDNN，它们会互相覆盖或遮蔽。多个框架共用一个环境时会出现这种情况。</translation>
    </message>
    <message>
        <source>%1 is version %2, but %3 %4 supports only Python %5 or older.</source>
        <translation>%1 的版本是 %2，但 %3 %4 最高只支持 Python %5。</translation>
    </message>
    <message>
        <source>If you need it, this command installs it with a compatible Python: %1</source>
        <translation>如有需要，此命令会安装它及兼容的 Python：%1</translation>
    </message>
    <message>
        <source>The BIOS/UEFI firmware has not assigned the GPU a memory address range (PCI BAR), so no driver can access it.</source>
        <translation>BIOS/UEFI 固件未给 GPU 分配内存地址范围（PCI BAR），因此任何驱动都无法访问它。</translation>
    </message>
    <message>
        <source>Enable &quot;Above 4G Decoding&quot; in the BIOS/UEFI settings, or give the virtual machine a larger 64-bit MMIO space.</source>
        <translation>请在 BIOS/UEFI 设置中启用“Above 4G Decoding”，或为虚拟机分配更大的 64 位 MMIO 空间。</translation>
    </message>
    <message>
        <source>The %1 is reserved for a virtual machine, so this system cannot use it for CUDA. That is usually deliberate.</source>
        <translation>%1 已预留给虚拟机，因此本系统无法用它运行 CUDA。这通常是有意为之。</translation>
    </message>
    <message>
        <source>Use it in that virtual machine. To use it on this system instead, remove the vfio-pci setting, run &quot;%1&quot;, and restart.</source>
        <translation>请在该虚拟机中使用它。若要改在本系统中使用，请移除 vfio-pci 设置，运行“%1”并重启。</translation>
    </message>
    <message>
        <source>The kernel&apos;s own driver, %1, is using the %2. It cannot run CUDA, and prevents NVIDIA&apos;s driver from loading.</source>
        <translation>内核自带的驱动 %1 正在占用 %2。它无法运行 CUDA，还会阻止 NVIDIA 驱动加载。</translation>
    </message>
    <message>
        <source>Blacklist %1</source>
        <translation>将 %1 加入黑名单</translation>
    </message>
    <message>
        <source>First fix any other problems with NVIDIA&apos;s kernel module. Then run &quot;%1&quot;, and restart.</source>
        <translation>请先修复 NVIDIA 内核模块的其他问题，然后运行“%1”并重启。</translation>
    </message>
    <message>
        <source>It is already blacklisted, so restart. If it still loads, the initramfs is out of date: run &quot;%1&quot;, and restart again.</source>
        <translation>它已在黑名单中，请重启。如果它仍被加载，说明 initramfs 已过时：请运行“%1”后再次重启。</translation>
    </message>
    <message>
        <source>Enable the driver</source>
        <translation>启用驱动</translation>
    </message>
    <message>
        <source>Run &quot;%1&quot;, and restart. Do not edit that file: the program that disabled the driver would undo your edit.</source>
        <translation>请运行“%1”并重启。不要编辑该文件：禁用驱动的程序会还原您的修改。</translation>
    </message>
    <message>
        <source>Remove %1 from the kernel command line in the boot loader&apos;s settings, and restart.</source>
        <translation>请在引导程序的设置中从内核命令行去掉 %1，然后重启。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s driver is disabled. A laptop&apos;s &quot;integrated graphics&quot; mode is a common cause.</source>
        <translation>NVIDIA 驱动已被禁用。常见原因是笔记本电脑处于“集成显卡”模式。</translation>
    </message>
    <message>
        <source>Xorg is configured to use only NVIDIA&apos;s GPU, but another GPU drives the screen. On a laptop, this leaves the built-in screen black.</source>
        <translation>Xorg 被配置为只使用 NVIDIA GPU，但屏幕由另一块 GPU 驱动。在笔记本电脑上，这会导致内置屏幕黑屏。</translation>
    </message>
    <message>
        <source>The machine boots with the GPU at PCI address %1.</source>
        <translation>本机启动时使用 PCI 地址为 %1 的 GPU。</translation>
    </message>
    <message>
        <source>/usr/lib/wsl/lib/nvidia-smi is missing, or lists no GPU.</source>
        <translation>/usr/lib/wsl/lib/nvidia-smi 不存在，或未列出任何 GPU。</translation>
    </message>
    <message>
        <source>Could not check whether there is a GPU, because the list of PCI devices cannot be read.</source>
        <translation>无法读取 PCI 设备列表，因此无法检查是否有 GPU。</translation>
    </message>
    <message>
        <source>/sys/bus/pci/devices lists no NVIDIA GPU.</source>
        <translation>/sys/bus/pci/devices 中未列出 NVIDIA GPU。</translation>
    </message>
    <message>
        <source>If the computer has one, check its power cable and the graphics setting in the BIOS/UEFI.</source>
        <translation>如果计算机装有该 GPU，请检查其电源线以及 BIOS/UEFI 中的显卡设置。</translation>
    </message>
    <message>
        <source>Disable that repository</source>
        <translation>禁用该软件仓库</translation>
    </message>
    <message>
        <source>Use NVIDIA&apos;s repository for debian13, which has a new key, or install from NVIDIA&apos;s archives. Do not weaken apt&apos;s security policy.</source>
        <translation>请使用 NVIDIA 的 debian13 软件仓库（它有新密钥），或从 NVIDIA 的压缩包安装。请勿放宽 apt 的安全策略。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s repository for %1 is configured, but this system needs the one for %2. Its packages may need libraries that this release lacks.</source>
        <translation>已配置 NVIDIA 的 %1 软件仓库，但本系统需要 %2 的仓库。其软件包可能需要本系统版本所没有的库。</translation>
    </message>
    <message>
        <source>Wait for it to finish. Never delete the lock file or kill that program.</source>
        <translation>请等待它完成。切勿删除锁文件或强行终止该程序。</translation>
    </message>
    <message>
        <source>A package installation was interrupted, and apt will not work until it is finished.</source>
        <translation>某次软件包安装被中断，在完成它之前 apt 不会执行任何操作。</translation>
    </message>
    <message>
        <source>You use a proxy, but the package manager is not configured for one. sudo drops your proxy variables, so the package manager&apos;s downloads may fail. The wizard passes those variables on.</source>
        <translation>您使用了代理，但包管理器未配置代理。sudo 会丢弃代理变量，因此包管理器的下载可能失败。向导会传递这些变量。</translation>
    </message>
    <message>
        <source>Add the proxy to the package manager&apos;s settings, or use sudo --preserve-env=%1. Leave certificate checks on.</source>
        <translation>请在包管理器的设置中指定代理，或使用 sudo --preserve-env=%1。请勿关闭证书检查。</translation>
    </message>
    <message>
        <source>Set TMPDIR to another folder when you run those installers yourself. The wizard does that automatically.</source>
        <translation>自行运行这些安装程序时，请将 TMPDIR 设为其他目录。向导会自动这样做。</translation>
    </message>
    <message>
        <source>%1 is mounted with noexec, but NVIDIA&apos;s installers need to run programs from it.</source>
        <translation>%1 以 noexec 方式挂载，但 NVIDIA 的安装程序需要从中运行程序。</translation>
    </message>
    <message>
        <source>Could not check whether the kernel module is the open or the proprietary one.</source>
        <translation>无法检查内核模块是开源版还是专有版。</translation>
    </message>
    <message>
        <source>Install that gcc, and use it only for this build: %1</source>
        <translation>请安装该 gcc，并仅将其用于本次构建：%1</translation>
    </message>
    <message>
        <source>Boot an older kernel from the boot menu, or install a newer driver: %1</source>
        <translation>请从启动菜单启动较旧的内核，或安装较新的驱动：%1</translation>
    </message>
    <message>
        <source>The driver&apos;s packages contain a module built for one specific kernel. Upgrade the whole system, so that the module and the kernel match again, and restart. If you use another kernel flavour, run: %1</source>
        <translation>驱动软件包中的模块是为特定内核构建的。请升级整个系统，使模块与内核重新匹配，然后重启。如果您使用其他内核变体，请运行：%1</translation>
    </message>
    <message>
        <source>Also install the package that keeps the kernel headers up to date.</source>
        <translation>另请安装用于保持内核头文件更新的软件包。</translation>
    </message>
    <message>
        <source>Could not check whether kernel %1 has NVIDIA&apos;s module, because its modules.dep cannot be read.</source>
        <translation>无法读取内核 %1 的 modules.dep，因此无法检查它是否有 NVIDIA 模块。</translation>
    </message>
    <message>
        <source>/lib/modules/%1/build has no kernel headers, which are needed to build the module.</source>
        <translation>/lib/modules/%1/build 中没有构建模块所需的内核头文件。</translation>
    </message>
    <message>
        <source>%1 is left over from a driver that was removed.</source>
        <translation>%1 是已移除驱动的残留。</translation>
    </message>
    <message>
        <source>The driver has no module for kernel %1, so the GPU will stop working when you boot that kernel.</source>
        <translation>驱动没有适用于内核 %1 的模块，因此启动该内核后 GPU 将无法工作。</translation>
    </message>
    <message>
        <source>Could not check whether Secure Boot accepts the module, because the Secure Boot state, the signature or the list of keys cannot be read.</source>
        <translation>无法读取安全启动状态、签名或密钥列表，因此无法检查安全启动是否接受该模块。</translation>
    </message>
    <message>
        <source>Secure Boot blocks NVIDIA&apos;s kernel module, because it is not signed with a key that this machine trusts.</source>
        <translation>安全启动阻止了 NVIDIA 模块载入内核，因为该模块未用本机信任的密钥签名。</translation>
    </message>
    <message>
        <source>Install your distribution&apos;s signed modules, or have DKMS sign this one and enrol its key with mokutil. Or disable Secure Boot.</source>
        <translation>请安装发行版提供的已签名模块，或让 DKMS 为此模块签名并用 mokutil 注册其密钥。也可以禁用安全启动。</translation>
    </message>
    <message>
        <source>Reinstall %1</source>
        <translation>重新安装 %1</translation>
    </message>
    <message>
        <source>It was built for CUDA %1, but the PyTorch in that environment was built for CUDA %2. Install the same version, built for PyTorch&apos;s CUDA: %3</source>
        <translation>它是为 CUDA %1 构建的，而该环境中的 PyTorch 是为 CUDA %2 构建的。请安装同一版本中与 PyTorch 的 CUDA 匹配的构建：%3</translation>
    </message>
    <message>
        <source>%1 in %2 loads %3 at run time, but will not find it. It may fail, or fall back to the CPU.</source>
        <translation>%2 中的 %1 会在运行时加载 %3，但将找不到它。它可能出错或改用 CPU。</translation>
    </message>
    <message>
        <source>%1 is a different major version, and cannot be used instead.</source>
        <translation>%1 属于另一个主版本，不能替代使用。</translation>
    </message>
    <message>
        <source>%1 exists, but is not on the library search path.</source>
        <translation>%1 存在，但不在库搜索路径中。</translation>
    </message>
    <message>
        <source>It does not need an executable stack. To clear that flag, run: %1</source>
        <translation>它并不需要可执行栈。要清除该标志，请运行：%1</translation>
    </message>
    <message>
        <source>The installed copy matches neither package.</source>
        <translation>已安装的文件与两个软件包都不匹配。</translation>
    </message>
    <message>
        <source>The installed copy comes from %1.</source>
        <translation>已安装的文件来自 %1。</translation>
    </message>
    <message>
        <source>Uninstall it the same way that it was installed.</source>
        <translation>请用当初安装它的方式卸载。</translation>
    </message>
    <message>
        <source>This machine is a Jetson. Its driver and CUDA come with JetPack, and the standard wheels cannot use its GPU.</source>
        <translation>本机是 Jetson。其驱动和 CUDA 由 JetPack 提供，常规 wheel 包无法使用其 GPU。</translation>
    </message>
    <message>
        <source>The system identifies itself as a Tegra.</source>
        <translation>系统将自身标识为 Tegra。</translation>
    </message>
    <message>
        <source>%1 in %2 is a CPU-only build.</source>
        <translation>%2 中的 %1 是仅支持 CPU 的版本。</translation>
    </message>
    <message>
        <source>Use NVIDIA&apos;s wheels for your JetPack and Python versions. Do not install another driver.</source>
        <translation>请使用 NVIDIA 为您的 JetPack 和 Python 版本提供的 wheel 包。不要安装其他驱动。</translation>
    </message>
    <message>
        <source>The host has a %1, but this container has no libcuda.so.1.</source>
        <translation>宿主机有 %1，但容器内没有 libcuda.so.1。</translation>
    </message>
    <message>
        <source>%1 exists, but /usr/bin/nvidia-ctk is missing.</source>
        <translation>%1 存在，但缺少 /usr/bin/nvidia-ctk。</translation>
    </message>
    <message>
        <source>%1 is left over from an earlier driver. A newer file overrides it.</source>
        <translation>%1 是旧驱动遗留的，已有较新的文件优先生效。</translation>
    </message>
    <message>
        <source>%1 refers to files of an earlier driver, so containers that request the GPU through CDI cannot start.</source>
        <translation>%1 引用了旧驱动的文件，因此通过 CDI 请求 GPU 的容器无法启动。</translation>
    </message>
    <message>
        <source>If it happens again, run &quot;sudo nvidia-bug-report.sh&quot; and send the report to the GPU&apos;s manufacturer.</source>
        <translation>如果再次出现，请运行“sudo nvidia-bug-report.sh”，并将报告发给 GPU 制造商。</translation>
    </message>
    <message>
        <source>The GPU is not getting enough power, so the driver does not start it.</source>
        <translation>GPU 供电不足，因此驱动没有启动它。</translation>
    </message>
    <message>
        <source>The GPU had an uncorrectable memory error, so results may have been wrong.</source>
        <translation>GPU 显存出现了无法纠正的错误，计算结果可能有误。</translation>
    </message>
    <message>
        <source>The GPU&apos;s firmware has stopped responding.</source>
        <translation>GPU 的固件已停止响应。</translation>
    </message>
    <message>
        <source>This is a virtual GPU (vGPU), which the standard driver does not support.</source>
        <translation>这是虚拟 GPU（vGPU），标准驱动不支持它。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s kernel module needs the drm module. This minimal kernel ships it in a separate package.</source>
        <translation>NVIDIA 内核模块需要 drm 模块，而这个精简内核把它放在单独的软件包中。</translation>
    </message>
    <message>
        <source>The kernel rejected a module because of its signature, and NVIDIA&apos;s module is not loaded.</source>
        <translation>内核因签名问题拒绝了一个模块，且 NVIDIA 模块未加载。</translation>
    </message>
    <message>
        <source>Another driver was already using the GPU when NVIDIA&apos;s driver was loaded.</source>
        <translation>加载 NVIDIA 驱动时，GPU 已被另一个驱动占用。</translation>
    </message>
    <message>
        <source>Find that driver with &quot;lspci -k -d 10de:&quot;. Blacklist it, run &quot;%1&quot;, and restart.</source>
        <translation>请用“lspci -k -d 10de:”找出该驱动，将其加入黑名单，然后运行“%1”并重启。</translation>
    </message>
    <message>
        <source>The kernel log was not checked, as only root can read it. Run: sudo dmesg | grep NVRM</source>
        <translation>未检查内核日志，因为只有 root 能读取。请运行：sudo dmesg | grep NVRM</translation>
    </message>
    <message>
        <source>HMM is disabled in the settings of nvidia-uvm, but the loaded module still uses it.</source>
        <translation>nvidia-uvm 的配置中已禁用 HMM，但已加载的模块仍在使用它。</translation>
    </message>
    <message>
        <source>CUDA does not start, though nvidia-smi works. On some kernels, this happens when nvidia-uvm fails to set up HMM, a memory feature that few programs use.</source>
        <translation>nvidia-smi 正常，但 CUDA 无法启动。在某些内核上，nvidia-uvm 初始化 HMM 失败时会出现这种情况。HMM 是一项很少有程序用到的内存功能。</translation>
    </message>
    <message>
        <source>Restart if you have not done so since installing the driver. Otherwise, run &quot;sudo modprobe nvidia&quot; and &quot;sudo dmesg&quot; to see the cause.</source>
        <translation>如果安装驱动后还没有重启，请先重启。否则请运行“sudo modprobe nvidia”和“sudo dmesg”查看原因。</translation>
    </message>
    <message>
        <source>/dev/nvidia-uvm is missing. CUDA needs this device, though nvidia-smi works without it.</source>
        <translation>缺少 /dev/nvidia-uvm。nvidia-smi 没有它也能运行，但 CUDA 需要此设备。</translation>
    </message>
    <message>
        <source>nvidia-modprobe, which creates that device, is not installed.</source>
        <translation>未安装用于创建该设备的 nvidia-modprobe。</translation>
    </message>
    <message>
        <source>The machine was suspended while a program was using the GPU, which left nvidia-uvm unusable.</source>
        <translation>计算机在程序使用 GPU 时被挂起，导致 nvidia-uvm 无法使用。</translation>
    </message>
    <message>
        <source>Close the programs that use the GPU, and run: %1</source>
        <translation>请关闭正在使用 GPU 的程序，然后运行：%1</translation>
    </message>
    <message>
        <source>The driver was not started, so it is unknown whether nvidia-uvm still works after the suspend.</source>
        <translation>未启动驱动，因此无法确定挂起后 nvidia-uvm 是否仍可用。</translation>
    </message>
    <message>
        <source>The GPUs are connected by an NVSwitch, so Fabric Manager must be running, in exactly the same version as the driver.</source>
        <translation>这些 GPU 通过 NVSwitch 互连，需要运行与驱动版本完全一致的 Fabric Manager。</translation>
    </message>
    <message>
        <source>The driver is too old for the %1.</source>
        <translation>驱动版本太旧，不支持 %1。</translation>
    </message>
    <message>
        <source>The driver is %1, and that GPU needs %2 or later.</source>
        <translation>驱动版本为 %1，而该 GPU 需要 %2 或更高版本。</translation>
    </message>
    <message>
        <source>Or install an older CUDA: %1</source>
        <translation>或安装较旧的 CUDA：%1</translation>
    </message>
    <message>
        <source>Install compatible versions</source>
        <translation>安装兼容的版本</translation>
    </message>
    <message>
        <source>Install the last versions that support this GPU: %1</source>
        <translation>请安装支持此 GPU 的最后版本：%1</translation>
    </message>
    <message>
        <source>Add the toolkit to my shell</source>
        <translation>将工具包添加到我的 shell</translation>
    </message>
    <message>
        <source>A new terminal has no nvcc on its PATH. Do not install the distribution&apos;s toolkit to fix this: that would add a second, older toolkit.</source>
        <translation>新终端的 PATH 中没有 nvcc。不要为此安装发行版的工具包，否则会多出一个更旧的工具包。</translation>
    </message>
    <message>
        <source>nvcc is at %1/bin/nvcc.</source>
        <translation>nvcc 位于 %1/bin/nvcc。</translation>
    </message>
    <message>
        <source>The nvcc on the PATH does not belong to CUDA %1 in %2, so builds use a different toolkit than you may expect.</source>
        <translation>PATH 中的 nvcc 不属于 %2 中的 CUDA %1，因此构建时使用的工具包可能与您的预期不同。</translation>
    </message>
    <message>
        <source>Then delete CMake&apos;s cache, which still points to the old toolkit.</source>
        <translation>然后删除 CMake 缓存，它仍指向旧的工具包。</translation>
    </message>
    <message>
        <source>Reinstall them. Your own files in that folder are kept.</source>
        <translation>请重新安装这些文件。该目录中您自己的文件会保留。</translation>
    </message>
    <message>
        <source>The nvcc in %1 supports gcc up to version %2, but has been set to accept any version. NVIDIA warns that this can give wrong results.</source>
        <translation>%1 中的 nvcc 最高支持 gcc %2，但已被设为接受任何版本。NVIDIA 警告这可能导致错误的结果。</translation>
    </message>
    <message>
        <source>The nvcc in %1 refuses the default compiler, as it supports gcc only up to version %2. Prebuilt programs still run.</source>
        <translation>%1 中的 nvcc 最高支持 gcc %2，因此拒绝使用默认编译器。预编译的程序仍可运行。</translation>
    </message>
    <message>
        <source>Install a compatible compiler</source>
        <translation>安装兼容的编译器</translation>
    </message>
    <message>
        <source>Make nvcc use an older compiler, without changing the default compiler: %1</source>
        <translation>让 nvcc 使用较旧的编译器，默认编译器保持不变：%1</translation>
    </message>
    <message>
        <source>The glibc version cannot be read, so it is unknown whether the toolkit&apos;s headers are compatible with it.</source>
        <translation>无法读取 glibc 版本，因此无法确定工具包的头文件是否与其兼容。</translation>
    </message>
    <message>
        <source>Make nvcc use a compiler that has the headers of an older glibc: %1</source>
        <translation>让 nvcc 使用带有较旧 glibc 头文件的编译器：%1</translation>
    </message>
    <message>
        <source>Different tools show different CUDA versions here, which is normal. nvidia-smi shows the newest version that the driver supports, nvcc shows its toolkit&apos;s version, and each framework brings its own.</source>
        <translation>本机上不同的工具显示不同的 CUDA 版本，这是正常的。nvidia-smi 显示驱动支持的最高版本，nvcc 显示其工具包的版本，而每个框架自带自己的版本。</translation>
    </message>
    <message>
        <source>No action is needed, unless you compile extensions for a framework. In that case, install the framework with the toolkit that matches its CUDA version (--with-toolkit).</source>
        <translation>无需处理，除非您要为框架编译扩展。如需编译，请在安装框架时一并安装与其 CUDA 版本匹配的工具包 (--with-toolkit)。</translation>
    </message>
    <message>
        <source>Download the file again. If that does not help, the mirror or a proxy is altering it.</source>
        <translation>请重新下载该文件。如果仍无效，说明镜像源或代理改动了它。</translation>
    </message>
    <message>
        <source>The mirror is incomplete. If it is a bundle, install the versions listed in its stack file (--stack).</source>
        <translation>镜像源不完整。如果它是离线包，请安装其组合文件中列出的版本 (--stack)。</translation>
    </message>
    <message>
        <source>The server redirects from HTTPS to plain HTTP, so the file could be tampered with in transit.</source>
        <translation>服务器从 HTTPS 重定向到未加密的 HTTP，文件可能在传输途中被篡改。</translation>
    </message>
    <message>
        <source>If your company inspects HTTPS, add its CA certificate to the system&apos;s trust store, or set SSL_CERT_FILE to that file. On a public network, sign in with a browser first.</source>
        <translation>如果贵公司会检查 HTTPS 流量，请将其 CA 证书加入系统信任库，或将 SSL_CERT_FILE 设为该文件。在公共网络中，请先用浏览器登录。</translation>
    </message>
    <message>
        <source>The proxy requires a user name and a password. They are missing or wrong.</source>
        <translation>代理需要用户名和密码，但未提供或不正确。</translation>
    </message>
    <message>
        <source>The server or a proxy requires a user name and a password. They are missing or wrong.</source>
        <translation>服务器或代理需要用户名和密码，但未提供或不正确。</translation>
    </message>
    <message>
        <source>Check the user name and password in the mirror&apos;s address and in %1_proxy.</source>
        <translation>请检查镜像源地址和 %1_proxy 中的用户名和密码。</translation>
    </message>
    <message>
        <source>The connection was interrupted.</source>
        <translation>连接已中断。</translation>
    </message>
    <message>
        <source>The server sent a web page instead of the file. You may have to sign in to this network.</source>
        <translation>服务器返回的是网页而不是文件。您可能需要先登录此网络。</translation>
    </message>
    <message>
        <source>The link %1 points outside the archive.</source>
        <translation>链接 %1 指向压缩包之外。</translation>
    </message>
    <message>
        <source>The folder for %1 cannot be created.</source>
        <translation>无法创建 %1 所在的目录。</translation>
    </message>
    <message>
        <source>It contains no program.</source>
        <translation>其中没有程序。</translation>
    </message>
    <message>
        <source>The mirror contains no releases.</source>
        <translation>镜像源中没有任何版本。</translation>
    </message>
    <message>
        <source>Specify the folder that contains cuda/redist and cudnn/redist.</source>
        <translation>请指定包含 cuda/redist 和 cudnn/redist 的目录。</translation>
    </message>
    <message>
        <source>It is not one of NVIDIA&apos;s NVIDIA-Linux-x86_64-….run or cuda_…_linux.run files, or it has been renamed.</source>
        <translation>它不是 NVIDIA 的 NVIDIA-Linux-x86_64-….run 或 cuda_…_linux.run 文件，或者已被重命名。</translation>
    </message>
    <message>
        <source>Specify the installer, %1, instead. Patches in the same folder are applied automatically.</source>
        <translation>请指定安装程序 %1。同一目录中的补丁会自动应用。</translation>
    </message>
    <message>
        <source>It is damaged or truncated, or it is not a tar archive.</source>
        <translation>它已损坏、不完整，或不是 tar 压缩包。</translation>
    </message>
    <message>
        <source>The path %1 points outside the archive&apos;s top folder.</source>
        <translation>路径 %1 指向归档顶层目录之外。</translation>
    </message>
    <message>
        <source>%1 is a device, a pipe or another special file. Only files, folders and links are allowed.</source>
        <translation>%1 是设备、管道或其他特殊文件。只允许普通文件、目录和链接。</translation>
    </message>
    <message>
        <source>Its format is %1. The wizard reads only tar archives, uncompressed or compressed with xz or gzip.</source>
        <translation>其格式为 %1。向导只能读取未压缩或用 xz、gzip 压缩的 tar 归档。</translation>
    </message>
    <message>
        <source>Unpacking it needs more memory than the limit of %1.</source>
        <translation>解压它所需的内存超过了 %1 的上限。</translation>
    </message>
    <message>
        <source>The packages that the installer of driver %1 needs to build the kernel module: %2.</source>
        <translation>驱动 %1 的安装程序构建内核模块所需的软件包：%2。</translation>
    </message>
    <message>
        <source>The source code at %1, and everything that pip and Bazel download for the build.</source>
        <translation>位于 %1 的源码，以及 pip 和 Bazel 为构建获取的所有内容。</translation>
    </message>
    <message>
        <source>These packages and their dependencies, from a package index (--index-url): %1.</source>
        <translation>以下软件包及其依赖，来自软件包索引 (--index-url)：%1。</translation>
    </message>
    <message>
        <source>The target machine needs no extra packages.</source>
        <translation>目标计算机不需要额外的软件包。</translation>
    </message>
    <message>
        <source>The target machine still needs, from its own package sources:</source>
        <translation>目标计算机仍需从自己的软件源获取：</translation>
    </message>
    <message>
        <source>A bundle cannot be created in %1.</source>
        <translation>无法在 %1 中创建离线包。</translation>
    </message>
    <message>
        <source>%1 is not a folder that you can write to.</source>
        <translation>%1 不是您可写入的目录。</translation>
    </message>
    <message>
        <source>Create a bundle of %1 in %2</source>
        <translation>在 %2 中创建 %1 的离线包</translation>
    </message>
    <message>
        <source>To include the driver&apos;s packages, create the bundle on a machine or in a container that runs %1 and has that driver in its package sources.</source>
        <translation>若要同时包含驱动的软件包，请在运行 %1 且软件源中有该驱动的机器或容器中制作离线包。</translation>
    </message>
    <message>
        <source>A Dockerfile can be written only for versions that are installed from archives and wheels.</source>
        <translation>只能为通过归档和 wheel 包安装的版本生成 Dockerfile。</translation>
    </message>
    <message>
        <source>%1 needs a runfile, packages, conda or a build from source.</source>
        <translation>%1 需要 runfile、软件包、conda 或从源码构建。</translation>
    </message>
    <message>
        <source>An export cannot include these packages, which are installed only when you install the project (--project): %1</source>
        <translation>导出内容无法包含以下软件包，它们只有在安装项目时才会安装 (--project)：%1</translation>
    </message>
    <message>
        <source>The mirror is local to this machine. If the target machine has it at another location, pass: %1</source>
        <translation>该镜像源只在本机上。如果它在目标计算机上的位置不同，请传入：%1</translation>
    </message>
    <message>
        <source>Each line must have the form &quot;key = value&quot;, or start with #.</source>
        <translation>每一行必须是“键 = 值”的形式，或以 # 开头。</translation>
    </message>
    <message>
        <source>%2 is already set in line %1.</source>
        <translation>第 %1 行已设置过 %2。</translation>
    </message>
    <message>
        <source>%1 expects %2.</source>
        <translation>%1 的值应为：%2。</translation>
    </message>
    <message>
        <source>A checksum must have 64 hexadecimal digits (0 to 9 and a to f).</source>
        <translation>校验和必须是 64 位十六进制数字（0 到 9 和 a 到 f）。</translation>
    </message>
    <message>
        <source>%1 is not a saved machine description.</source>
        <translation>%1 不是已保存的计算机描述文件。</translation>
    </message>
    <message>
        <source>Regenerate the boot menu</source>
        <translation>重新生成启动菜单</translation>
    </message>
    <message>
        <source>Set the next boot to text mode, without nouveau</source>
        <translation>让下次启动进入文本模式且不加载 nouveau</translation>
    </message>
    <message>
        <source>Apply the same change to the boot entries</source>
        <translation>对启动项应用相同的更改</translation>
    </message>
    <message>
        <source>Do not start the desktop at the next boot</source>
        <translation>下次启动时不启动桌面</translation>
    </message>
    <message>
        <source>Restore the default systemd target first, in case a later step fails</source>
        <translation>先恢复 systemd 默认 target，以防后续步骤失败</translation>
    </message>
    <message>
        <source>Restore the boot settings</source>
        <translation>恢复启动设置</translation>
    </message>
    <message>
        <source>Flush these changes to disk</source>
        <translation>将这些更改写入磁盘</translation>
    </message>
    <message>
        <source>Remove nouveau from the blacklist</source>
        <translation>将 nouveau 移出黑名单</translation>
    </message>
    <message>
        <source>Stop configuring Xorg to use NVIDIA&apos;s driver</source>
        <translation>不再让 Xorg 使用 NVIDIA 驱动</translation>
    </message>
    <message>
        <source>Write a systemd unit that cleans up before the desktop starts, in case this run is interrupted</source>
        <translation>写入 systemd 单元，以便本次运行中断时在桌面启动前进行清理</translation>
    </message>
    <message>
        <source>Enable the clean-up unit</source>
        <translation>启用清理单元</translation>
    </message>
    <message>
        <source>Remove the clean-up unit</source>
        <translation>移除清理单元</translation>
    </message>
    <message>
        <source>Switch the packages to driver %1</source>
        <translation>将软件包更换为驱动 %1</translation>
    </message>
    <message>
        <source>Blacklist nouveau and nova, now that NVIDIA&apos;s module is installed</source>
        <translation>NVIDIA 模块已安装，将 nouveau 和 nova 加入黑名单</translation>
    </message>
    <message>
        <source>Delete the wizard&apos;s blacklist file for nouveau</source>
        <translation>删除向导创建的 nouveau 黑名单文件</translation>
    </message>
    <message>
        <source>Check that nouveau can load at the next boot</source>
        <translation>检查下次启动时能否加载 nouveau</translation>
    </message>
    <message>
        <source>Back up the driver files that NVIDIA&apos;s installer installed</source>
        <translation>备份 NVIDIA 安装程序所安装的驱动文件</translation>
    </message>
    <message>
        <source>Record which driver is installed</source>
        <translation>记录当前安装的驱动</translation>
    </message>
    <message>
        <source>Create a folder with enough space for NVIDIA&apos;s installer</source>
        <translation>为 NVIDIA 安装程序创建空间充足的目录</translation>
    </message>
    <message>
        <source>Use the integrated GPU for the display, and NVIDIA&apos;s GPU on demand</source>
        <translation>用集成 GPU 负责显示，按需使用 NVIDIA GPU</translation>
    </message>
    <message>
        <source>Start Fabric Manager at boot, for the NVSwitch</source>
        <translation>为 NVSwitch 设置 Fabric Manager 开机启动</translation>
    </message>
    <message>
        <source>If the driver does not build for this kernel, boot an older kernel and try again.</source>
        <translation>如果驱动无法针对此内核构建，请启动较旧的内核后重试。</translation>
    </message>
    <message>
        <source>Install the driver as your system&apos;s documentation describes, then run the wizard without changing the driver (--no-driver).</source>
        <translation>请按系统文档安装驱动，然后在不更改驱动的情况下运行向导 (--no-driver)。</translation>
    </message>
    <message>
        <source>The installed driver can no longer be downloaded, so this change could not be undone.</source>
        <translation>已安装的驱动已无法下载，因此此更改将无法撤销。</translation>
    </message>
    <message>
        <source>Update the system first, or continue anyway (--force).</source>
        <translation>请先更新系统，或仍然继续 (--force)。</translation>
    </message>
    <message>
        <source>Create a signing key if there is none. It is kept after an undo, as other modules may be signed with it</source>
        <translation>如果没有签名密钥则创建一个。撤销后它仍会保留，因为其他模块可能用它签名</translation>
    </message>
    <message>
        <source>Let the akmods user, which builds the module, read the key</source>
        <translation>允许负责构建模块的 akmods 用户读取密钥</translation>
    </message>
    <message>
        <source>Cancel any earlier enrolment request for this key, as it would keep its old password</source>
        <translation>取消此密钥先前的注册请求，否则它会沿用旧密码</translation>
    </message>
    <message>
        <source>Make the blue screen for MOK management wait for you at boot</source>
        <translation>让启动时的蓝色 MOK 管理界面等待您操作</translation>
    </message>
    <message>
        <source>The key was not enrolled during the last boot, so Secure Boot refuses the driver.</source>
        <translation>上次启动时未注册密钥，因此安全启动拒绝加载驱动。</translation>
    </message>
    <message>
        <source>Make activating the environment also activate its toolkit, if it has one</source>
        <translation>激活环境时一并激活其工具包（如果有）</translation>
    </message>
    <message>
        <source>Make deactivating the environment also deactivate its toolkit</source>
        <translation>退出环境时一并停用其工具包</translation>
    </message>
    <message>
        <source>Make uv keep to the pinned versions while the environment is active</source>
        <translation>让 uv 在环境激活期间遵守锁定的版本</translation>
    </message>
    <message>
        <source>Prevent a later pip install from replacing the CUDA build</source>
        <translation>防止之后的 pip install 替换 CUDA 版本</translation>
    </message>
    <message>
        <source>Configure the environment&apos;s pip with the pinned versions and the package index</source>
        <translation>为环境的 pip 配置锁定的版本和软件包索引</translation>
    </message>
    <message>
        <source>Let the environment&apos;s Python find the CUDA libraries without activation</source>
        <translation>让环境的 Python 无需激活即可找到 CUDA 库</translation>
    </message>
    <message>
        <source>Write a Jupyter kernel spec for the environment</source>
        <translation>为环境写入 Jupyter 内核配置</translation>
    </message>
    <message>
        <source>Make the kernel visible to Jupyter</source>
        <translation>让 Jupyter 能找到该内核</translation>
    </message>
    <message>
        <source>The project installs packages from %1. Continue only if you trust that source. It is named in %2</source>
        <translation>该项目要求从 %1 获取软件包。仅在信任该来源时继续。出处：%2</translation>
    </message>
    <message>
        <source>Create the environment from conda-forge</source>
        <translation>从 conda-forge 创建环境</translation>
    </message>
    <message>
        <source>Set up a temporary copy of the verified micromamba</source>
        <translation>准备已校验的 micromamba 的临时副本</translation>
    </message>
    <message>
        <source>An environment cannot be created in %1.</source>
        <translation>无法在 %1 中创建环境。</translation>
    </message>
    <message>
        <source>The tools that create environments cannot handle the &quot;%1&quot; in that path.</source>
        <translation>创建环境的工具无法处理该路径中的“%1”。</translation>
    </message>
    <message>
        <source>Check that the environment was created</source>
        <translation>检查环境是否已创建</translation>
    </message>
    <message>
        <source>You started the wizard with sudo, so the environment will belong to root. To own it yourself, run the wizard without sudo.</source>
        <translation>您通过 sudo 启动了向导，因此环境将属于 root。如需让环境属于您自己，请不要用 sudo 运行向导。</translation>
    </message>
    <message>
        <source>The partial build is kept in %1. Run the same command again to resume it.</source>
        <translation>未完成的构建保留在 %1 中。再次运行同一命令即可继续。</translation>
    </message>
    <message>
        <source>Check that the build tools are installed</source>
        <translation>检查构建工具是否已安装</translation>
    </message>
    <message>
        <source>Use Bazel without its wrapper script, which may look for another version</source>
        <translation>直接使用 Bazel 而不经其包装脚本，该脚本可能会查找其他版本</translation>
    </message>
    <message>
        <source>Give Bazel a verified copy of an archive whose usual download fails its checksum</source>
        <translation>为 Bazel 提供某个归档的已校验副本，因为从常用地址下载的文件校验和不符</translation>
    </message>
    <message>
        <source>Download the source code at tag %1</source>
        <translation>下载标签 %1 的源代码</translation>
    </message>
    <message>
        <source>Configure the build with preset answers</source>
        <translation>使用预设答案配置构建</translation>
    </message>
    <message>
        <source>Check that the configuration was applied, so that the build is not CPU-only</source>
        <translation>检查配置是否生效，以免构建出仅支持 CPU 的版本</translation>
    </message>
    <message>
        <source>A password or token is left out, because commands are shown and logged. Put it into ~/.netrc instead. It was found in %1</source>
        <translation>由于命令会被显示并记入日志，已省略密码或令牌。请改为将其写入 ~/.netrc。出处：%1</translation>
    </message>
    <message>
        <source>A copy of %1 will be built, which runs its code with your permissions. It is named in %2</source>
        <translation>将构建 %1 的副本，这会以您的权限运行其代码。出处：%2</translation>
    </message>
    <message>
        <source>A package will be downloaded from the address in %1</source>
        <translation>将从此处给出的地址下载软件包：%1</translation>
    </message>
    <message>
        <source>A package will be built, which runs its code with your permissions. It will be downloaded from the address in %1</source>
        <translation>将下载并构建一个软件包，这会以您的权限运行其代码。其地址见 %1</translation>
    </message>
    <message>
        <source>Pin the versions that may be installed</source>
        <translation>锁定允许安装的版本</translation>
    </message>
    <message>
        <source>Copy %1, so that building it does not change the project</source>
        <translation>复制 %1，使其构建不改动项目</translation>
    </message>
    <message>
        <source>Install pip in the environment, so that the system&apos;s pip is never used there</source>
        <translation>为环境安装 pip，确保在其中不会用到系统的 pip</translation>
    </message>
    <message>
        <source>Clear the executable stack flag in the framework&apos;s libraries, as glibc 2.41 and later refuse it</source>
        <translation>清除框架库中的可执行栈标志，因为 glibc 2.41 及更高版本会拒绝它</translation>
    </message>
    <message>
        <source>Link the CUDA libraries and ptxas to where this TensorFlow release looks for them</source>
        <translation>将 CUDA 库和 ptxas 链接到此 TensorFlow 版本查找它们的位置</translation>
    </message>
    <message>
        <source>Create a virtual environment with Python %1</source>
        <translation>用 Python %1 创建虚拟环境</translation>
    </message>
    <message>
        <source>Get Python %1 with uv, and create a virtual environment with it</source>
        <translation>用 uv 获取 Python %1，并用它创建虚拟环境</translation>
    </message>
    <message>
        <source>Upgrade pip to a version that supports these wheels</source>
        <translation>将 pip 升级到支持这些 wheel 包的版本</translation>
    </message>
    <message>
        <source>Back up the existing packages&apos; files, in case any is overwritten</source>
        <translation>备份现有软件包的文件，以防被覆盖</translation>
    </message>
    <message>
        <source>List the packages again, so that an undo removes only the new ones</source>
        <translation>再次列出软件包，以便撤销时只移除新增的</translation>
    </message>
    <message>
        <source>If the new packages conflict with those in your environment, let the wizard create a new environment (leave out --python).</source>
        <translation>如果新软件包与您环境中的软件包冲突，请让向导创建新环境 (去掉 --python)。</translation>
    </message>
    <message>
        <source>Reinstall the packages that have missing files, at the same versions</source>
        <translation>以相同版本重新安装丢失了文件的软件包</translation>
    </message>
    <message>
        <source>Check that the environment&apos;s Python finds %1</source>
        <translation>检查环境的 Python 能否找到 %1</translation>
    </message>
    <message>
        <source>Record %1 as installed</source>
        <translation>将 %1 记录为已安装</translation>
    </message>
    <message>
        <source>Make a root-owned copy of %1</source>
        <translation>创建 %1 的副本，归 root 所有</translation>
    </message>
    <message>
        <source>Move the checked files of %1 next to their destination</source>
        <translation>将 %1 的已校验文件移到目标位置旁</translation>
    </message>
    <message>
        <source>Make the files readable by everyone, and writable only by their owner</source>
        <translation>将文件设为所有人可读、仅所有者可写</translation>
    </message>
    <message>
        <source>These packages would upgrade to each new CUDA release, so they are replaced with pinned ones: %1. Your toolkits and the driver are kept. You can keep the rolling packages instead (--keep-rolling).</source>
        <translation>以下软件包会随每个新的 CUDA 版本升级，因此将被替换为锁定版本的软件包：%1。您的工具包和驱动会保留。您也可以保留滚动更新的软件包 (--keep-rolling)。</translation>
    </message>
    <message>
        <source>You can also continue without a compiler for nvcc (--no-compiler).</source>
        <translation>您也可以不为 nvcc 安装编译器而继续 (--no-compiler)。</translation>
    </message>
    <message>
        <source>The wizard has no published checksum for your file, so it checks only that the file is complete.</source>
        <translation>向导没有您的文件的官方校验和，因此只检查它是否完整。</translation>
    </message>
    <message>
        <source>Install into the folder that contains the toolkits, not into a toolkit.</source>
        <translation>请安装到存放各工具包的目录，而不是某个工具包内部。</translation>
    </message>
    <message>
        <source>%1 was installed in %2, but some of its files are now missing.</source>
        <translation>%1 曾安装在 %2 中，但之后有文件丢失。</translation>
    </message>
    <message>
        <source>Static libraries can be left out only when installing from archives, so this toolkit includes them.</source>
        <translation>只有从归档安装时才能省略静态库，因此此工具包包含静态库。</translation>
    </message>
    <message>
        <source>This plan does not include the samples. NVIDIA publishes them at https://github.com/NVIDIA/cuda-samples.</source>
        <translation>此计划不含示例。NVIDIA 将示例发布在 https://github.com/NVIDIA/cuda-samples 上。</translation>
    </message>
    <message>
        <source>The graphics samples need the development packages of freeglut, GLU, Xmu and Xi.</source>
        <translation>图形示例需要 freeglut、GLU、Xmu 和 Xi 的开发包。</translation>
    </message>
    <message>
        <source>On this system, ldconfig warns that libcuda.so.1 is not a symbolic link. The wizard can fix that (cuda-wizard repair-wsl).</source>
        <translation>在此系统上，ldconfig 会警告 libcuda.so.1 不是符号链接。向导可以修复此问题 (cuda-wizard repair-wsl)。</translation>
    </message>
    <message>
        <source>cuDNN %1 stays in %2, so programs may load either that version or the new one. You can uninstall it (cuda-wizard uninstall --cudnn %1).</source>
        <translation>cuDNN %1 仍保留在 %2 中，因此程序可能加载该版本，也可能加载新版本。您可以卸载它 (cuda-wizard uninstall --cudnn %1)。</translation>
    </message>
    <message>
        <source>Mark the remaining packages as manually installed, so that autoremove keeps them</source>
        <translation>将保留的软件包标记为手动安装，以免被 autoremove 移除</translation>
    </message>
    <message>
        <source>The package manager was not queried, so the package names come from the wizard&apos;s catalog.</source>
        <translation>未查询包管理器，因此软件包名称来自向导的资料库。</translation>
    </message>
    <message>
        <source>The installed versions of these packages can no longer be downloaded, so they cannot be restored, even after a failure: %1</source>
        <translation>以下软件包的已安装版本已无法下载，因此即使失败也无法恢复：%1</translation>
    </message>
    <message>
        <source>Wait for any other package manager to finish</source>
        <translation>等待其他包管理器结束</translation>
    </message>
    <message>
        <source>Record the installed packages, and download those being replaced so that they can be restored</source>
        <translation>记录已安装的软件包，并下载将被替换的软件包以便恢复</translation>
    </message>
    <message>
        <source>Remove the packages that pin apt to the earlier driver</source>
        <translation>移除将 apt 锁定在旧驱动上的软件包</translation>
    </message>
    <message>
        <source>Extract the signing key from NVIDIA&apos;s keyring package</source>
        <translation>从 NVIDIA 的密钥环软件包中提取签名密钥</translation>
    </message>
    <message>
        <source>Pin the versions that later apt upgrades may install</source>
        <translation>锁定以后 apt 升级时可安装的版本</translation>
    </message>
    <message>
        <source>Make a root-owned copy of the bundle&apos;s packages</source>
        <translation>创建离线包中软件包的副本，归 root 所有</translation>
    </message>
    <message>
        <source>Record the installed packages again</source>
        <translation>再次记录已安装的软件包</translation>
    </message>
    <message>
        <source>The installed copy does not include the static libraries.</source>
        <translation>已安装的副本不包含静态库。</translation>
    </message>
    <message>
        <source>It was installed from downloads with different checksums.</source>
        <translation>安装它所用的下载文件校验和不同。</translation>
    </message>
    <message>
        <source>Uninstall it first. To check the stack file line by line, make a plan for an empty folder (--prefix).</source>
        <translation>请先卸载它。要逐行检查组合文件，请针对一个空目录生成计划 (--prefix)。</translation>
    </message>
    <message>
        <source>This machine&apos;s architecture is %1.</source>
        <translation>本机架构为 %1。</translation>
    </message>
    <message>
        <source>The selected versions do not include that component.</source>
        <translation>所选版本不包含该组件。</translation>
    </message>
    <message>
        <source>%1 has no checksum for %2, which is part of this installation.</source>
        <translation>%1 中没有 %2 的校验和，而本次安装包含它。</translation>
    </message>
    <message>
        <source>Line %2 of %1 requires: %3</source>
        <translation>%1 的第 %2 行要求：%3</translation>
    </message>
    <message>
        <source>The requirement in line %2 of %1 cannot be met: %3</source>
        <translation>无法满足 %1 第 %2 行的要求：%3</translation>
    </message>
    <message>
        <source>A restart is needed afterwards.</source>
        <translation>之后需要重启。</translation>
    </message>
    <message>
        <source>All changes can be undone. If a command fails, they are rolled back.</source>
        <translation>全部更改均可撤销。如有命令失败，将自动回滚。</translation>
    </message>
    <message>
        <source>Besides running these commands, the wizard keeps a lock file, a log, a recovery script and functions.sh in %1.</source>
        <translation>除运行这些命令外，向导还会在 %1 中保存锁文件、日志、恢复脚本和 functions.sh。</translation>
    </message>
    <message>
        <source>Uses about %1 of disk space.</source>
        <translation>约占用 %1 磁盘空间。</translation>
    </message>
    <message>
        <source>Record the state of the files after the change</source>
        <translation>记录文件更改后的状态</translation>
    </message>
    <message>
        <source>Fix the cause, then check the machine again.</source>
        <translation>请排除原因，然后重新检查本机。</translation>
    </message>
    <message>
        <source>The wizard cannot tell which files in %1 belong to %2.</source>
        <translation>向导无法确定 %1 中哪些文件属于 %2。</translation>
    </message>
    <message>
        <source>An earlier version of the wizard recorded only their sizes and timestamps, and the timestamps have changed.</source>
        <translation>早期版本的向导只记录了这些文件的大小和时间戳，而时间戳已改变。</translation>
    </message>
    <message>
        <source>The list of its installed files, %1, is missing.</source>
        <translation>其已安装文件的列表 %1 已丢失。</translation>
    </message>
    <message>
        <source>The wizard can identify the files by size alone instead (--force).</source>
        <translation>向导可以改为仅按大小识别这些文件 (--force)。</translation>
    </message>
    <message>
        <source>%1 does not exist, so only the record of %2 is deleted. If it is on a disk that is not mounted, mount the disk first.</source>
        <translation>%1 不存在，因此只删除 %2 的记录。如果它位于未挂载的磁盘上，请先挂载该磁盘。</translation>
    </message>
    <message>
        <source>Delete their folders if they are empty</source>
        <translation>删除其中已清空的目录</translation>
    </message>
    <message>
        <source>Remove its Jupyter kernel</source>
        <translation>移除其 Jupyter 内核</translation>
    </message>
    <message>
        <source>The wizard does not run %1 as root, because other users can change it. Run it as its owner.</source>
        <translation>其他用户可以修改 %1，因此向导不会以 root 身份运行它。请以其所有者的身份运行。</translation>
    </message>
    <message>
        <source>Delete the files that select the compiler for %1</source>
        <translation>删除为 %1 指定编译器的文件</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) that were added or changed will be kept in %1: %2</source>
        <translation>
            <numerusform>%1 中有 %n 个新增或修改过的文件将保留：%2</numerusform>
        </translation>
    </message>
    <message>
        <source>Update the search paths and the default toolkit</source>
        <translation>更新搜索路径和默认工具包</translation>
    </message>
    <message>
        <source>These packages were added to %1 and will be removed with it: %2. A list of them is saved as %3.</source>
        <translation>以下软件包是后来添加到 %1 的，将一并移除：%2。其列表保存为 %3。</translation>
    </message>
    <message>
        <source>%1 %2 in %3 may stop using the GPU, because it needs what will be removed: %4</source>
        <translation>%3 中的 %1 %2 依赖即将移除的内容，之后可能无法使用 GPU：%4</translation>
    </message>
    <message>
        <source>Delete the folders of %1 if they are empty</source>
        <translation>删除 %1 的空目录</translation>
    </message>
    <message>
        <source>Remove %1 from update-alternatives</source>
        <translation>从 update-alternatives 中移除 %1</translation>
    </message>
    <message>
        <source>Update the link to the default toolkit</source>
        <translation>更新指向默认工具包的链接</translation>
    </message>
    <message>
        <source>Delete the undo data for earlier changes to it</source>
        <translation>删除用于撤销其先前更改的数据</translation>
    </message>
    <message>
        <source>Update the shared library cache</source>
        <translation>更新共享库缓存</translation>
    </message>
    <message>
        <source>cuDNN %1 in %2 is not part of a toolkit, so it stays installed. You can uninstall it separately (cuda-wizard uninstall --cudnn %1).</source>
        <translation>%2 中的 cuDNN %1 不属于任何工具包，因此将保留。您可以单独卸载它 (cuda-wizard uninstall --cudnn %1)。</translation>
    </message>
    <message>
        <source>%1 used CUDA %2 in %3, which stays installed. You can uninstall it separately (cuda-wizard uninstall --cuda %2).</source>
        <translation>%1 使用过 %3 中的 CUDA %2，后者将保留。您可以单独卸载它 (cuda-wizard uninstall --cuda %2)。</translation>
    </message>
    <message>
        <source>Other packages depend on the ones that would be removed, so the wizard stops.</source>
        <translation>其他软件包依赖将被移除的软件包，因此向导已停止。</translation>
    </message>
    <message>
        <source>Protect the remaining packages from removal</source>
        <translation>保护其余软件包不被移除</translation>
    </message>
    <message>
        <source>%1 is not a copy of %2.</source>
        <translation>%1 不是 %2 的副本。</translation>
    </message>
    <message>
        <source>Check that the line was changed</source>
        <translation>检查该行是否已修改</translation>
    </message>
    <message>
        <source>Delete the conflicting files</source>
        <translation>删除冲突的文件</translation>
    </message>
    <message>
        <source>Download the file for %1 and use that instead (--file).</source>
        <translation>请下载适用于 %1 的文件并改用它 (--file)。</translation>
    </message>
    <message>
        <source>Add %1 to the library search path</source>
        <translation>将 %1 加入库搜索路径</translation>
    </message>
    <message>
        <source>Remove nvcc from every user&apos;s PATH</source>
        <translation>从所有用户的 PATH 中移除 nvcc</translation>
    </message>
    <message>
        <source>Remove %1 from the library search path</source>
        <translation>从库搜索路径中移除 %1</translation>
    </message>
    <message>
        <source>Write the settings to a separate file</source>
        <translation>将设置写入单独的文件</translation>
    </message>
    <message>
        <source>Add one line that loads that file</source>
        <translation>添加一行以加载该文件</translation>
    </message>
    <message>
        <source>Delete the settings file that the line loads</source>
        <translation>删除该行加载的设置文件</translation>
    </message>
    <message>
        <source>The replaced %1 is kept in %2, so that you can undo this change.</source>
        <translation>被替换的 %1 保存在 %2 中，以便您撤销此更改。</translation>
    </message>
    <message>
        <source>Delete the existing %1, so that no part of it can be loaded</source>
        <translation>删除现有的 %1，使其任何部分都不会被加载</translation>
    </message>
    <message>
        <source>Disable the gcc version check</source>
        <translation>禁用 gcc 版本检查</translation>
    </message>
    <message>
        <source>Change the declarations of these functions to match glibc: %1</source>
        <translation>修改以下函数的声明，使其与 glibc 一致：%1</translation>
    </message>
    <message>
        <source>Rename NVIDIA&apos;s nvcc</source>
        <translation>重命名 NVIDIA 的 nvcc</translation>
    </message>
    <message>
        <source>Copy only the missing or damaged files</source>
        <translation>只复制缺失或损坏的文件</translation>
    </message>
    <message>
        <source>Set the new default in update-alternatives, so that package upgrades keep it</source>
        <translation>在 update-alternatives 中设置新的默认项，使软件包升级时保持不变</translation>
    </message>
    <message>
        <source>The distribution&apos;s own toolkit has its nvcc in /usr/bin, so the default link cannot point to that toolkit.</source>
        <translation>发行版自带工具包的 nvcc 位于 /usr/bin，因此默认链接无法指向该工具包。</translation>
    </message>
    <message>
        <source>Configure the compiler to find the system&apos;s libraries too, and not to embed its own path in programs</source>
        <translation>配置编译器，使其也能找到系统库，且不把自身路径写入程序</translation>
    </message>
    <message>
        <source>Give that folder to an unprivileged user</source>
        <translation>将该目录交给非特权用户</translation>
    </message>
    <message>
        <source>Make %1 available to the installer</source>
        <translation>让安装程序可以访问 %1</translation>
    </message>
    <message>
        <source>Check that the installer created a toolkit</source>
        <translation>检查安装程序是否已生成工具包</translation>
    </message>
    <message>
        <source>Write the toolkit&apos;s final path into its scripts</source>
        <translation>将工具包的最终路径写入其脚本</translation>
    </message>
    <message>
        <source>Delete NVIDIA&apos;s installation records, because the wizard keeps its own</source>
        <translation>删除 NVIDIA 的安装记录，向导会自行记录</translation>
    </message>
    <message>
        <source>Install that with the package manager, or install CUDA 11.4.2 or later from NVIDIA&apos;s archives.</source>
        <translation>请用包管理器安装它，或用 NVIDIA 的压缩包安装 CUDA 11.4.2 或更高版本。</translation>
    </message>
    <message>
        <source>%1 exists but contains no toolkit. It will be renamed to %2.</source>
        <translation>%1 已存在，但其中没有工具包。它将被重命名为 %2。</translation>
    </message>
    <message>
        <source>Move the conflicting files aside</source>
        <translation>移开冲突的文件</translation>
    </message>
    <message>
        <source>nvcc cannot run from a path that contains any of the characters $ &quot; ` \ : ; so run it through %1, as the wizard&apos;s shell settings do.</source>
        <translation>nvcc 无法在含有 $ &quot; ` \ : ; 中任一字符的路径下运行。请通过 %1 运行它，向导的 shell 设置也是这样做的。</translation>
    </message>
    <message>
        <source>Create a symbolic link to the toolkit, from which nvcc can run</source>
        <translation>创建指向工具包的符号链接，供 nvcc 运行</translation>
    </message>
    <message>
        <source>Make the libraries available under both lib and lib64</source>
        <translation>让库在 lib 和 lib64 下都能找到</translation>
    </message>
    <message>
        <source>Write the version file that other tools look for</source>
        <translation>写入其他工具会查找的版本文件</translation>
    </message>
    <message>
        <source>These are missing, perhaps because a disk is not mounted:</source>
        <translation>以下内容不存在，可能是磁盘未挂载：</translation>
    </message>
    <message>
        <source>Mount the disk. If they were deleted permanently, uninstall them.</source>
        <translation>请挂载该磁盘。如果它们已被永久删除，请将其卸载。</translation>
    </message>
    <message>
        <source>These files were changed later, and undoing would mix the earlier version with them:</source>
        <translation>以下文件后来被更改过，撤销会使较早的版本与它们混在一起：</translation>
    </message>
    <message>
        <source>The wizard cannot tell the installed files from other files in:</source>
        <translation>向导无法在以下位置区分已安装的文件和其他文件：</translation>
    </message>
    <message>
        <source>Some folders are not writable in:</source>
        <translation>以下位置中有些目录不可写：</translation>
    </message>
    <message>
        <source>The earlier packages conflict with what is installed now:</source>
        <translation>先前的软件包与当前已安装的内容冲突：</translation>
    </message>
    <message>
        <source>Remove the conflicting packages, or install the driver that you want instead.</source>
        <translation>请移除冲突的软件包，或改为安装所需的驱动。</translation>
    </message>
    <message>
        <source>Undoing would leave an incomplete driver, because these packages were later marked, held, reinstalled or required by others:</source>
        <translation>撤销会使驱动不完整，因为以下软件包后来被标记、锁定、重新安装或被其他软件包依赖：</translation>
    </message>
    <message>
        <source>Cancel the request to enrol the module signing key (MOK)</source>
        <translation>取消注册模块签名密钥（MOK）的请求</translation>
    </message>
    <message>
        <source>Restore the driver that came from NVIDIA&apos;s installer</source>
        <translation>恢复由 NVIDIA 安装程序安装的驱动</translation>
    </message>
    <message>
        <source>Update the system to match the restored files</source>
        <translation>根据恢复的文件刷新系统</translation>
    </message>
    <message>
        <source>Check that everything is as it was before the change</source>
        <translation>检查是否全部恢复到更改之前的状态</translation>
    </message>
    <message>
        <source>These files were changed later, and those changes are kept: %1</source>
        <translation>以下文件后来被更改过，这些更改将保留：%1</translation>
    </message>
    <message>
        <source>These files were deleted later, and will not be restored: %1</source>
        <translation>以下文件后来被删除，不会恢复：%1</translation>
    </message>
    <message>
        <source>These packages are kept, because you marked or held them later: %1</source>
        <translation>以下软件包将保留，因为您后来标记或锁定了它们：%1</translation>
    </message>
    <message>
        <source>These packages stay as they are, because they were updated later: %1</source>
        <translation>以下软件包保持不变，因为它们后来已更新：%1</translation>
    </message>
    <message>
        <source>These packages stay as they are, because other packages depend on them: %1</source>
        <translation>以下软件包保持不变，因为其他软件包依赖它们：%1</translation>
    </message>
    <message>
        <source>This kernel stays because it is running. If the earlier driver has no module for it, boot the previous kernel. Running kernel: %1</source>
        <translation>此内核正在运行，因此将保留。如果先前的驱动没有适用于它的模块，请启动上一个内核。正在运行的内核：%1</translation>
    </message>
    <message>
        <source>These Python packages are kept, because they were updated later or other packages depend on them: %1</source>
        <translation>以下 Python 软件包将保留，因为它们后来已更新或被其他软件包依赖：%1</translation>
    </message>
    <message>
        <source>Undo the wizard&apos;s own lines, and keep the other lines</source>
        <translation>撤销向导修改的行，保留其他行</translation>
    </message>
    <message>
        <source>Restore these files from their backup</source>
        <translation>从备份恢复这些文件</translation>
    </message>
    <message>
        <source>Restore their marks as manually or automatically installed</source>
        <translation>恢复它们的手动安装或自动安装标记</translation>
    </message>
    <message>
        <source>Restore the files that were moved aside</source>
        <translation>将先前移开的文件移回</translation>
    </message>
    <message>
        <source>Make the previous change the next one to undo</source>
        <translation>将前一个更改设为下一个可撤销的更改</translation>
    </message>
    <message>
        <source>Create the link libcuda.so, which cuDNN 8 needs</source>
        <translation>创建 cuDNN 8 所需的链接 libcuda.so</translation>
    </message>
    <message>
        <source>ldconfig will still warn that libcuda.so.1 is not a symbolic link. The warning is harmless; only the repair in Windows stops it.</source>
        <translation>ldconfig 仍会警告“libcuda.so.1 is not a symbolic link”。该警告没有影响；只有在 Windows 中修复才能消除。</translation>
    </message>
    <message>
        <source>An ARG in this image&apos;s name has no default value, so the image is ignored.</source>
        <translation>此镜像名称中的某个 ARG 没有默认值，因此忽略该镜像。</translation>
    </message>
    <message>
        <source>The wizard does not understand this line, so it is ignored.</source>
        <translation>向导无法理解这一行，因此将其忽略。</translation>
    </message>
    <message>
        <source>It is not a file, or you do not have permission to read it.</source>
        <translation>它不是文件，或者您没有读取权限。</translation>
    </message>
    <message>
        <source>The wizard never runs a project&apos;s code, so it cannot read this file.</source>
        <translation>向导从不运行项目的代码，因此无法读取此文件。</translation>
    </message>
    <message>
        <source>This line is ignored, because %1 takes priority.</source>
        <translation>忽略这一行，因为以 %1 为准。</translation>
    </message>
    <message>
        <source>%1 has no file that lists its dependencies.</source>
        <translation>%1 中没有列出依赖的文件。</translation>
    </message>
    <message>
        <source>The project has no such file, so this line is ignored.</source>
        <translation>项目中没有该文件，因此忽略这一行。</translation>
    </message>
    <message>
        <source>The project itself is not installed, because that would write to its folder. Run it from that folder.</source>
        <translation>不安装项目本身，因为那会写入其文件夹。请在该文件夹中运行它。</translation>
    </message>
    <message>
        <source>%1 could not get the list of versions from conda-forge.</source>
        <translation>%1 无法从 conda-forge 获取版本列表。</translation>
    </message>
    <message>
        <source>Check the network and that tool&apos;s settings, or use a mirror of the channel (--conda-channel).</source>
        <translation>请检查网络和该工具的设置，或使用该频道的镜像源 (--conda-channel)。</translation>
    </message>
    <message>
        <source>%1 is a transitional package that installs a different driver branch.</source>
        <translation>%1 是过渡软件包，会安装另一个驱动分支。</translation>
    </message>
    <message>
        <source>These package sources do not answer: %1</source>
        <translation>以下软件源没有响应：%1</translation>
    </message>
    <message>
        <source>Fix that problem, choose another source for the toolkit or the driver (--route, --driver-route), or leave the driver as it is (--no-driver).</source>
        <translation>请解决该问题，或为工具包或驱动选择其他来源 (--route, --driver-route)，或保持驱动不变 (--no-driver)。</translation>
    </message>
    <message>
        <source>Install the toolkit from NVIDIA&apos;s archives instead (--route archives).</source>
        <translation>请改用 NVIDIA 的压缩包安装工具包 (--route archives)。</translation>
    </message>
    <message>
        <source>The installed versions of these packages can no longer be downloaded, so it would be impossible to undo this change.</source>
        <translation>这些软件包的已安装版本已无法下载，因此此更改将无法撤销。</translation>
    </message>
    <message>
        <source>Update the system first, or install the toolkit from NVIDIA&apos;s archives (--route archives).</source>
        <translation>请先更新系统，或用 NVIDIA 的压缩包安装工具包 (--route archives)。</translation>
    </message>
    <message>
        <source>%1 is damaged, and was installed from a file that you provided.</source>
        <translation>%1 已损坏，且它是用您提供的文件安装的。</translation>
    </message>
    <message>
        <source>No compatible combination of wheels was found.</source>
        <translation>未找到相互兼容的 wheel 组合。</translation>
    </message>
    <message>
        <source>The Python package index could not be queried.</source>
        <translation>无法查询 Python 软件包索引。</translation>
    </message>
    <message>
        <source>Check the network, or use another package index (--index-url).</source>
        <translation>请检查网络，或使用其他软件包索引 (--index-url)。</translation>
    </message>
    <message>
        <source>The wizard has no download of uv for this processor architecture.</source>
        <translation>向导没有适用于此处理器架构的 uv 可供下载。</translation>
    </message>
    <message>
        <source>%1 is left out, because the package index has no version of it that is compatible with the other packages.</source>
        <translation>未包含 %1，因为软件包索引中没有与其他软件包兼容的版本。</translation>
    </message>
    <message>
        <source>No wheel of %1 in the package index matches a checksum that the project lists.</source>
        <translation>软件包索引中 %1 的 wheel 都与项目所列的校验和不符。</translation>
    </message>
    <message>
        <source>An ordinary mirror of PyPI has no builds such as +%1. Add the package index of %2 as well (--framework-index %3).</source>
        <translation>普通的 PyPI 镜像源没有 +%1 这类构建版本。请同时添加 %2 的软件包索引 (--framework-index %3)。</translation>
    </message>
    <message>
        <source>These packages have no wheel for this Python, so they are built from source, which runs their code with your permissions: %1</source>
        <translation>以下软件包没有适用于此 Python 的 wheel，因此将从源码构建，其代码会以您的权限运行：%1</translation>
    </message>
    <message>
        <source>The package index gives no checksum for these files, so the wizard only checks that they are complete: %1</source>
        <translation>软件包索引未提供以下文件的校验和，因此向导只检查它们是否完整：%1</translation>
    </message>
    <message>
        <source>uv is not available, so pip is used instead. It is slower, and the wheels are not listed beforehand.</source>
        <translation>uv 不可用，因此改用 pip。这样较慢，且不会事先列出 wheel。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be used as the installation folder.</source>
        <translation>“%1”不能用作安装目录。</translation>
    </message>
    <message>
        <source>It is inside the wizard&apos;s cache folder, which the wizard empties from time to time.</source>
        <translation>它位于向导的缓存目录中，向导会不时清空该目录。</translation>
    </message>
    <message>
        <source>from packages that follow the newest version</source>
        <translation>来自跟随最新版本的软件包</translation>
    </message>
    <message>
        <source>It is managed by the platform: Windows, the host system or DGX OS.</source>
        <translation>它由平台管理：Windows、宿主系统或 DGX OS。</translation>
    </message>
    <message>
        <source>The record of &quot;%1&quot; could not be compared with the current state of this machine.</source>
        <translation>无法将“%1”的记录与本机当前状态进行比对。</translation>
    </message>
    <message>
        <source>The package manager would remove packages that are not part of a driver, so the wizard stops.</source>
        <translation>包管理器会移除不属于驱动的软件包，因此向导已停止。</translation>
    </message>
    <message>
        <source>Remove those packages first if you do not need them. If you are installing, update the system or choose another source for the driver (--driver-route).</source>
        <translation>如果不需要这些软件包，请先将其移除。如果您正在安装，请更新系统或为驱动选择其他来源 (--driver-route)。</translation>
    </message>
    <message>
        <source>When run as root, the wizard does not trust %1, because other users can write to it.</source>
        <translation>其他用户可以写入 %1，因此向导以 root 身份运行时不信任它。</translation>
    </message>
    <message>
        <source>Run the wizard as the user who owns it, or check its contents and make root its owner.</source>
        <translation>请以其所有者的身份运行向导，或检查其内容后将所有者改为 root。</translation>
    </message>
    <message>
        <source>This is a saved machine or a folder (--root, --machine), so the wizard is read-only: it does not change or run anything.</source>
        <translation>这是已保存的机器或一个目录 (--root, --machine)，因此向导处于只读状态：不会更改或运行任何内容。</translation>
    </message>
    <message>
        <source>Restart the computer, or undo that change (cuda-wizard undo).</source>
        <translation>请重启计算机，或撤销该更改 (cuda-wizard undo)。</translation>
    </message>
    <message>
        <source>An earlier run was interrupted.</source>
        <translation>先前有一次运行被中断。</translation>
    </message>
    <message>
        <source>%1 is neither a Python interpreter nor an environment that contains one.</source>
        <translation>%1 既不是 Python 解释器，也不是含有解释器的环境。</translation>
    </message>
    <message>
        <source>It cannot be tested without a GPU.</source>
        <translation>没有 GPU，无法测试。</translation>
    </message>
    <message>
        <source>%1 However, its header files are from version %2.</source>
        <translation>%1但其头文件属于 %2 版本。</translation>
    </message>
    <message>
        <source>This check needs a working compiler and GPU.</source>
        <translation>此项检查需要可用的编译器和 GPU。</translation>
    </message>
    <message>
        <source>%1 finds only %2 of the %3 GPUs. To exclude a GPU on purpose, list the others in CUDA_VISIBLE_DEVICES.</source>
        <translation>%1 只找到 %3 块 GPU 中的 %2 块。若要有意排除某一块，请在 CUDA_VISIBLE_DEVICES 中列出其余的。</translation>
    </message>
    <message>
        <source>This check needs a framework that can be loaded.</source>
        <translation>此项检查需要能正常加载的框架。</translation>
    </message>
    <message>
        <source>cuDNN needs cuBLASLt, but did not load %1. That library is part of cuBLAS, which comes with the toolkit or as the wheel nvidia-cublas.</source>
        <translation>cuDNN 需要 cuBLASLt，但未加载 %1。该库属于 cuBLAS，随工具包或 nvidia-cublas wheel 提供。</translation>
    </message>
    <message>
        <source>The wizard&apos;s test program could not be started: %1</source>
        <translation>无法启动向导的测试程序：%1</translation>
    </message>
    <message>
        <source>%1 Its last output was: %2</source>
        <translation>%1最后的输出为：%2</translation>
    </message>
    <message>
        <source>%1: the test was stopped while the driver was still compiling cuDNN&apos;s PTX code. This cuDNN has no machine code for the GPU, so install a newer version.</source>
        <translation>%1：测试被终止时，驱动仍在编译 cuDNN 的 PTX 代码。此 cuDNN 没有适用于该 GPU 的机器码，请安装较新的版本。</translation>
    </message>
    <message>
        <source>Test kernel</source>
        <translation>测试核函数</translation>
    </message>
    <message>
        <source>Framework test</source>
        <translation>框架测试</translation>
    </message>
    <message>
        <source>Verified: the software in the environment ran on the GPU, and its result agrees with the CPU&apos;s.</source>
        <translation>验证通过：环境中的软件已在 GPU 上运行，结果与 CPU 一致。</translation>
    </message>
    <message>
        <source>The GPU is throttling because it is too hot. Check its fans and the airflow.</source>
        <translation>GPU 因过热而降频。请检查风扇和通风情况。</translation>
    </message>
    <message>
        <source>The GPU is being throttled by its hardware. Check its power cables and the power supply.</source>
        <translation>GPU 的硬件触发了降频。请检查电源线和电源。</translation>
    </message>
    <message>
        <source>The GPU is throttled by its power limit, as happens when a laptop runs on battery. See: nvidia-smi -q -d POWER</source>
        <translation>GPU 因功耗上限而降频，例如笔记本电脑使用电池时。参见：nvidia-smi -q -d POWER</translation>
    </message>
    <message>
        <source>The GPU&apos;s clock speed is limited by a setting. See: nvidia-smi -q -d CLOCK</source>
        <translation>GPU 的频率受到某项设置的限制。参见：nvidia-smi -q -d CLOCK</translation>
    </message>
    <message>
        <source>Little GPU memory was free, so the batches were too small to keep the GPU busy.</source>
        <translation>可用显存很少，批大小过小，无法让 GPU 满负荷运行。</translation>
    </message>
    <message>
        <source>There were too few measurements to judge the speed of the %1.</source>
        <translation>测量次数太少，无法判断 %1 的速度。</translation>
    </message>
    <message>
        <source>Another program was keeping the GPU %1% busy, which slows down your own programs. Run nvidia-smi to see which one.</source>
        <translation>另一个程序占用了 %1% 的 GPU，这会拖慢您自己的程序。运行 nvidia-smi 可查看是哪个程序。</translation>
    </message>
    <message numerus="yes">
        <source>%n convolution(s) were skipped because time ran out.</source>
        <translation>
            <numerusform>因时间不足，跳过了 %n 个卷积。</numerusform>
        </translation>
    </message>
    <message>
        <source>The speed was not measured.</source>
        <translation>未进行测速。</translation>
    </message>
    <message>
        <source>The environment does not need a toolkit.</source>
        <translation>该环境不需要工具包。</translation>
    </message>
    <message>
        <source>This check needs a toolkit.</source>
        <translation>此项检查需要工具包。</translation>
    </message>
    <message>
        <source>No toolkit was found.</source>
        <translation>未找到工具包。</translation>
    </message>
    <message numerus="yes">
        <source>%n more test(s) failed.</source>
        <translation>
            <numerusform>另有 %n 项测试失败。</numerusform>
        </translation>
    </message>
    <message>
        <source>The test ended before it reached this check.</source>
        <translation>测试在进行到此项检查之前已结束。</translation>
    </message>
    <message>
        <source>cuDNN is not installed, so there is no benchmark.</source>
        <translation>未安装 cuDNN，因此没有基准测试。</translation>
    </message>
    <message>
        <source>%1 It was built for CUDA %2, so it does not work with this toolkit.</source>
        <translation>%1 它是为 CUDA %2 构建的，因此不能用于此工具包。</translation>
    </message>
    <message>
        <source>Some cuDNN libraries were loaded from another folder: %1. Remove that folder from LD_LIBRARY_PATH.</source>
        <translation>部分 cuDNN 库是从其他目录加载的：%1。请从 LD_LIBRARY_PATH 中移除该目录。</translation>
    </message>
    <message>
        <source>cuDNN loads its other libraries only when it runs a computation.</source>
        <translation>cuDNN 仅在执行计算时才加载其余的库。</translation>
    </message>
    <message>
        <source>All cuDNN libraries were loaded from %1.</source>
        <translation>所有 cuDNN 库均从 %1 加载。</translation>
    </message>
    <message>
        <source>This check needs a working GPU, driver and cuDNN.</source>
        <translation>此项检查需要正常工作的 GPU、驱动和 cuDNN。</translation>
    </message>
    <message>
        <source>Restart…</source>
        <translation>重启…</translation>
    </message>
    <message>
        <source>Remove that folder from the variable</source>
        <translation>从变量中移除该文件夹</translation>
    </message>
    <message>
        <source>%1 finds no GPU.</source>
        <translation>%1 找不到 GPU。</translation>
    </message>
    <message>
        <source>Check that it worked</source>
        <translation>检查是否成功</translation>
    </message>
    <message>
        <source>Check that the file was written</source>
        <translation>检查文件是否已写入</translation>
    </message>
    <message>
        <source>To use %1, activate its environment in a terminal, and run Python there.</source>
        <translation>要使用 %1，请在终端中激活其环境，并在那里运行 Python。</translation>
    </message>
    <message>
        <source>Comes with %1</source>
        <translation>随 %1 提供</translation>
    </message>
    <message>
        <source>%1 is not in a virtual environment, so the wizard adds no packages to it. Let the wizard create a new environment (leave out --python).</source>
        <translation>%1 不在虚拟环境中，因此向导不会向其中添加软件包。请让向导创建一个新环境（去掉 --python）。</translation>
    </message>
    <message>
        <source>Driver %1 is known to build on kernels up to %2, and this one is %3. Distributions usually patch it for their kernels. If it does not build, the wizard rolls the change back.</source>
        <translation>已知驱动 %1 可在不高于 %2 的内核上构建，而当前内核是 %3。发行版通常会为自己的内核打补丁。如果构建失败，向导会回滚更改。</translation>
    </message>
    <message>
        <source>Reinstall the Python package that these files belong to.</source>
        <translation>请重新安装这些文件所属的 Python 软件包。</translation>
    </message>
    <message>
        <source>The driver has no module for the running kernel, %1. This often happens after a system update.</source>
        <translation>驱动没有适用于当前内核 %1 的模块。这常发生在系统更新之后。</translation>
    </message>
    <message>
        <source>Check that the toolkit has CUPTI</source>
        <translation>检查工具包是否包含 CUPTI</translation>
    </message>
    <message>
        <source>Check that the package manager plans only these changes</source>
        <translation>检查软件包管理器只计划这些更改</translation>
    </message>
    <message>
        <source>This repair only adds what is missing, so it has no undo.</source>
        <translation>此修复只补上缺少的内容，因此没有撤销操作。</translation>
    </message>
    <message>
        <source>Programs that you built with %1 may stop working. The wizard cannot detect those.</source>
        <translation>使用 %1 构建的程序可能无法再运行。向导无法检测这些程序。</translation>
    </message>
    <message>
        <source>Check that the new files overwrite nothing</source>
        <translation>检查新文件不会覆盖任何内容</translation>
    </message>
    <message>
        <source>Check that its compiler runs</source>
        <translation>检查其编译器能否运行</translation>
    </message>
    <message>
        <source>The wizard did not create the environment of %1, so it does not remove it.</source>
        <translation>%1 的环境不是向导创建的，因此向导不会删除它。</translation>
    </message>
    <message>
        <source>%1 was not found, and the wizard has no record of installing it.</source>
        <translation>未找到 %1，向导也没有安装它的记录。</translation>
    </message>
    <message>
        <source>Driver %1 is known to build on kernels up to %2, and this one is %3. It may fail to build. Choose a newer driver if there is one, or boot an older kernel.</source>
        <translation>已知驱动 %1 可在不高于 %2 的内核上构建，而当前内核是 %3。构建可能失败。如有更新的驱动请选择它，或者启动较旧的内核。</translation>
    </message>
    <message>
        <source>Restore the packages. A simulation has shown that no dependency breaks</source>
        <translation>恢复软件包。模拟表明不会破坏任何依赖</translation>
    </message>
    <message>
        <source>The package manager will change or reinstall: %1</source>
        <translation>软件包管理器将更改或重新安装：%1</translation>
    </message>
    <message>
        <source>With all the requirements in %1</source>
        <translation>包含 %1 中的所有依赖</translation>
    </message>
    <message>
        <source>No package, uninstaller or record lists its files, so the wizard leaves it alone.</source>
        <translation>没有软件包、卸载程序或记录列出它的文件，因此向导不会改动它。</translation>
    </message>
    <message>
        <source>Stop these containers?</source>
        <translation>要停止这些容器吗？</translation>
    </message>
    <message>
        <source>Let Docker and Podman use the GPU.</source>
        <translation>让 Docker 和 Podman 使用 GPU。</translation>
    </message>
    <message>
        <source>Compare several saved machines in one table.</source>
        <translation>在一张表中比较多份已保存的计算机信息。</translation>
    </message>
    <message>
        <source>Check whether an update has left the driver in need of a restart or a repair, now or after each update.</source>
        <translation>立即或在每次更新后，检查驱动是否因更新而需要重启或修复。</translation>
    </message>
    <message>
        <source>Be told after an update, but only when something needs doing.</source>
        <translation>更新后接收通知，但仅在需要处理时。</translation>
    </message>
    <message>
        <source>Keep unattended upgrades off the driver&apos;s packages.</source>
        <translation>不让自动更新更改驱动的软件包。</translation>
    </message>
    <message>
        <source>The file cannot be read</source>
        <translation>无法读取该文件</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>计算机</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>For the evidence and the fixes, run: cuda-wizard doctor --machine FILE</source>
        <translation>如需查看依据和修复方法，请运行：cuda-wizard doctor --machine FILE</translation>
    </message>
    <message>
        <source>Programs cannot use the GPU on some of these machines.</source>
        <translation>在其中一些计算机上，程序无法使用 GPU。</translation>
    </message>
    <message>
        <source>What to install for: development (the default), containers, or one of %1. Add =VERSION to choose a version. If you name several, they share one environment.</source>
        <translation>安装用途：development（默认）、containers，或 %1 之一。加上 =VERSION 可选择版本。如果指定多个，它们将共用一个环境。</translation>
    </message>
    <message>
        <source>An extra library for the toolkit: %1. Add =VERSION to choose a version. Or containers, for GPUs in Docker and Podman. Can be repeated.</source>
        <translation>工具包的附加库：%1。加上 =VERSION 可选择版本。也可以是 containers，用于在 Docker 和 Podman 中使用 GPU。可多次指定。</translation>
    </message>
    <message>
        <source>The key that your mirror signs the Container Toolkit&apos;s repository with, if that is not NVIDIA&apos;s.</source>
        <translation>您的镜像源为 Container Toolkit 软件仓库签名所用的密钥（如果不是 NVIDIA 的密钥）。</translation>
    </message>
    <message>
        <source>With watch: check after each update, and send a notification when something needs doing.</source>
        <translation>用于 watch：每次更新后检查，并在需要处理时发送通知。</translation>
    </message>
    <message>
        <source>With watch: keep unattended upgrades off the driver, which then gets security fixes only when you update.</source>
        <translation>用于 watch：不让自动更新更改驱动，此后只有您自行更新时驱动才会获得安全修复。</translation>
    </message>
    <message>
        <source>With watch: let unattended upgrades change the driver again.</source>
        <translation>用于 watch：重新允许自动更新更改驱动。</translation>
    </message>
    <message>
        <source>With watch: print nothing unless something needs doing.</source>
        <translation>用于 watch：仅在需要处理时才输出内容。</translation>
    </message>
    <message>
        <source>With watch: wait for any update to end, and send a desktop notification for a new problem.</source>
        <translation>用于 watch：等待正在进行的更新结束，并在出现新问题时发送桌面通知。</translation>
    </message>
    <message>
        <source>Inspect the machine described by saved detect --json output or by a report. Changes nothing. doctor takes several, or a folder of them.</source>
        <translation>查看已保存的 detect --json 输出或报告所描述的计算机。不做任何更改。doctor 可接受多个文件，或存放它们的目录。</translation>
    </message>
    <message>
        <source>--%1 takes one machine at a time.</source>
        <translation>--%1 一次只能用于一台计算机。</translation>
    </message>
    <message>
        <source>Only watch takes --%1.</source>
        <translation>--%1 只能用于 watch。</translation>
    </message>
    <message>
        <source>These options contradict each other: --%1</source>
        <translation>这些选项相互矛盾：--%1</translation>
    </message>
    <message>
        <source>Only doctor and watch take --fix, and not together with --format.</source>
        <translation>--fix 只能用于 doctor 和 watch，且不能与 --format 同时使用。</translation>
    </message>
    <message>
        <source>Open CUDA Wizard to fix it, or run: %1</source>
        <translation>请打开 CUDA Wizard 进行修复，或运行：%1</translation>
    </message>
    <message>
        <source>Packages are being changed, so it is too early to check.</source>
        <translation>软件包正在更改，现在检查为时过早。</translation>
    </message>
    <message>
        <source>The updates have left nothing to do.</source>
        <translation>更新后没有需要处理的事项。</translation>
    </message>
    <message>
        <source>a fingerprint of 40 hexadecimal digits</source>
        <translation>由 40 位十六进制数字组成的指纹</translation>
    </message>
    <message>
        <source>Let containers use the GPU</source>
        <translation>让容器使用 GPU</translation>
    </message>
    <message>
        <source>There is no NVIDIA Container Toolkit to upgrade.</source>
        <translation>没有可升级的 NVIDIA Container Toolkit。</translation>
    </message>
    <message>
        <source>Check the GPU after each update</source>
        <translation>每次更新后检查 GPU</translation>
    </message>
    <message>
        <source>Stop checking the GPU after updates</source>
        <translation>不再在更新后检查 GPU</translation>
    </message>
    <message>
        <source>Keep unattended upgrades off the driver</source>
        <translation>不让自动更新更改驱动</translation>
    </message>
    <message>
        <source>Let unattended upgrades change the driver again</source>
        <translation>重新允许自动更新更改驱动</translation>
    </message>
    <message>
        <source>The check belongs to the user who is to be told, so run this without sudo.</source>
        <translation>该检查属于要接收通知的用户，因此请不要用 sudo 运行此命令。</translation>
    </message>
    <message>
        <source>There is nothing to change.</source>
        <translation>没有需要更改的内容。</translation>
    </message>
    <message>
        <source>Kernel %1 has no NVIDIA module</source>
        <translation>内核 %1 没有 NVIDIA 模块</translation>
    </message>
    <message>
        <source>Restart to load the updated driver</source>
        <translation>重启以加载更新后的驱动</translation>
    </message>
    <message>
        <source>The NVIDIA driver needs fixing</source>
        <translation>NVIDIA 驱动需要修复</translation>
    </message>
    <message>
        <source>The NVIDIA Container Toolkit is a part of DGX OS and of JetPack, so it is left to them.</source>
        <translation>NVIDIA Container Toolkit 是 DGX OS 和 JetPack 的一部分，因此交由它们管理。</translation>
    </message>
    <message>
        <source>%1 stays: it is already installed, and it is compatible.</source>
        <translation>保留 %1：它已安装，并且兼容。</translation>
    </message>
    <message>
        <source>%1 has known security flaws, so it is upgraded to %2 or later.</source>
        <translation>%1 存在已知的安全漏洞，因此将升级到 %2 或更高版本。</translation>
    </message>
    <message>
        <source>The NVIDIA Container Toolkit gives containers the GPU. It comes from the system&apos;s repositories if they have %1 or later, and otherwise from NVIDIA&apos;s. Earlier releases have security flaws.</source>
        <translation>NVIDIA Container Toolkit 让容器能够使用 GPU。如果系统的软件仓库中有 %1 或更高版本，就从那里安装，否则从 NVIDIA 的软件仓库安装。更早的版本存在安全漏洞。</translation>
    </message>
    <message>
        <source>This is a container itself. Set up GPUs for containers on its host.</source>
        <translation>当前系统本身就是容器。请在其宿主机上为容器设置 GPU。</translation>
    </message>
    <message>
        <source>The NVIDIA Container Toolkit comes as system packages, so it cannot go into %1. Install it separately (cuda-wizard install --for containers).</source>
        <translation>NVIDIA Container Toolkit 以系统软件包的形式提供，因此无法安装到 %1。请单独安装(cuda-wizard install --for containers)。</translation>
    </message>
    <message>
        <source>No CUDA Toolkit is needed: each image brings its own CUDA.</source>
        <translation>不需要 CUDA 工具包：每个镜像都自带 CUDA。</translation>
    </message>
    <message>
        <source>Docker&apos;s snap has its own Container Toolkit, so nothing is installed for it. Start its containers with --runtime nvidia.</source>
        <translation>Snap 版 Docker 自带 Container Toolkit，因此不会为它安装任何内容。请用 --runtime nvidia 启动其容器。</translation>
    </message>
    <message>
        <source>Docker Desktop passes the GPU on by itself, so nothing is installed for it. It needs its WSL2 back end and a current driver in Windows.</source>
        <translation>Docker Desktop 会自行将 GPU 提供给容器，因此不会为它安装任何内容。它需要使用 WSL2 后端，且 Windows 中装有较新的驱动。</translation>
    </message>
    <message>
        <source>The other engines need the NVIDIA Container Toolkit, but that would break GPUs in Docker&apos;s snap, so it is left out. Remove the snap, or continue anyway (--force).</source>
        <translation>其他容器引擎需要 NVIDIA Container Toolkit，但它会使 Snap 版 Docker 无法使用 GPU，因此不予安装。请移除该 Snap，或仍然继续(--force)。</translation>
    </message>
    <message>
        <source>Docker Desktop for Linux runs its containers in a virtual machine, which has no GPU. Use Docker Engine or Podman instead.</source>
        <translation>Linux 版 Docker Desktop 在没有 GPU 的虚拟机中运行容器。请改用 Docker Engine 或 Podman。</translation>
    </message>
    <message>
        <source>%1 is too old to pass the GPU on. Upgrade it to %2 or later.</source>
        <translation>%1 版本过旧，无法将 GPU 提供给容器。请升级到 %2 或更高版本。</translation>
    </message>
    <message>
        <source>%1 gets the GPU through CDI, which %2 switches off. Set &quot;cdi&quot; to true there.</source>
        <translation>%1 通过 CDI 获得 GPU，但 %2 关闭了 CDI。请在其中将 &quot;cdi&quot; 设为 true。</translation>
    </message>
    <message>
        <source>Neither Docker nor Podman is installed. Install your distribution&apos;s package podman, or Docker Engine from https://docs.docker.com/engine/install/, and then run the wizard for containers again.</source>
        <translation>Docker 和 Podman 均未安装。请安装发行版的 podman 软件包，或从 https://docs.docker.com/engine/install/ 安装 Docker Engine，然后再次运行向导来设置容器。</translation>
    </message>
    <message>
        <source>Upgrade %1</source>
        <translation>升级 %1</translation>
    </message>
    <message>
        <source>Containers</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>Docker or Podman</source>
        <translation>Docker 或 Podman</translation>
    </message>
    <message>
        <source>The package index has no %1 that suits this machine.</source>
        <translation>软件包索引中没有适合本机的 %1。</translation>
    </message>
    <message>
        <source>development, containers, or one of %1 with an optional =VERSION</source>
        <translation>development、containers，或 %1 之一（可加 =VERSION）</translation>
    </message>
    <message>
        <source>containers, or one of %1 with an optional =VERSION</source>
        <translation>containers，或 %1 之一（可加 =VERSION）</translation>
    </message>
    <message>
        <source>Check after updates</source>
        <translation>更新后检查</translation>
    </message>
    <message>
        <source>No unattended driver upgrades</source>
        <translation>不自动更新驱动</translation>
    </message>
    <message>
        <source>The Dockerfile&apos;s image has CUDA %1, and no code for the %2.</source>
        <translation>Dockerfile 的镜像带有 CUDA %1，其中没有适用于 %2 的代码。</translation>
    </message>
    <message>
        <source>Start from another image. To see which CUDA suits this GPU, run: cuda-wizard recommend</source>
        <translation>请改用其他基础镜像。如需查看哪个 CUDA 适合此 GPU，请运行：cuda-wizard recommend</translation>
    </message>
    <message>
        <source>The Dockerfile&apos;s image has CUDA %1, which runs on this driver and GPU.</source>
        <translation>Dockerfile 的镜像带有 CUDA %1，可在此驱动和 GPU 上运行。</translation>
    </message>
    <message>
        <source>The Dockerfile&apos;s image has CUDA %1, and the driver supports up to %2. It runs, but cannot load PTX code.</source>
        <translation>Dockerfile 的镜像带有 CUDA %1，而驱动最高支持 %2。它可以运行，但无法加载 PTX 代码。</translation>
    </message>
    <message>
        <source>It may still run on a data-centre or workstation GPU with a long-term driver branch.</source>
        <translation>在使用长期支持驱动分支的数据中心或工作站 GPU 上，它仍可能运行。</translation>
    </message>
    <message>
        <source>On a GeForce, Docker&apos;s --gpus refuses it unless you set NVIDIA_DISABLE_REQUIRE=true.</source>
        <translation>在 GeForce 上，除非设置 NVIDIA_DISABLE_REQUIRE=true，否则 Docker 的 --gpus 会拒绝运行它。</translation>
    </message>
    <message>
        <source>It cannot run on this driver.</source>
        <translation>它无法在此驱动上运行。</translation>
    </message>
    <message>
        <source>The Dockerfile&apos;s image has CUDA %1, but the driver supports only up to %2.</source>
        <translation>Dockerfile 的镜像带有 CUDA %1，但驱动最高只支持 %2。</translation>
    </message>
    <message>
        <source>Start from an image with an older CUDA, or run: %1</source>
        <translation>请改用 CUDA 版本较旧的基础镜像，或运行：%1</translation>
    </message>
    <message>
        <source>The name of the Dockerfile&apos;s image does not say which CUDA it has, so it was not checked.</source>
        <translation>从 Dockerfile 的镜像名称看不出它带有哪个 CUDA，因此未作检查。</translation>
    </message>
    <message>
        <source>On the host, have the wizard set up containers, and start this one with --gpus all.</source>
        <translation>请在宿主机上让向导设置容器，然后用 --gpus all 启动此容器。</translation>
    </message>
    <message>
        <source>Install Docker from packages instead of the snap, or run: %1</source>
        <translation>请通过软件包而非 Snap 安装 Docker，或运行：%1</translation>
    </message>
    <message>
        <source>Do not install the NVIDIA Container Toolkit beside it.</source>
        <translation>请勿另外安装 NVIDIA Container Toolkit。</translation>
    </message>
    <message>
        <source>Docker&apos;s default runtime is nvidia, but the NVIDIA Container Toolkit is not installed, so no container can start.</source>
        <translation>Docker 的默认运行时是 nvidia，但未安装 NVIDIA Container Toolkit，因此任何容器都无法启动。</translation>
    </message>
    <message>
        <source>%1 has no NVIDIA Container Toolkit, so its containers cannot use the GPU.</source>
        <translation>%1 没有 NVIDIA Container Toolkit，因此其容器无法使用 GPU。</translation>
    </message>
    <message>
        <source>This NVIDIA Container Toolkit has known security flaws, by which a container can reach the host. They are fixed in %1, and perhaps by your distribution&apos;s patches.</source>
        <translation>此 NVIDIA Container Toolkit 存在已知的安全漏洞，容器可借此访问宿主机。这些漏洞已在 %1 中修复，您的发行版的补丁也可能已将其修复。</translation>
    </message>
    <message>
        <source>Update the system.</source>
        <translation>请更新系统。</translation>
    </message>
    <message>
        <source>Upgrade the Container Toolkit</source>
        <translation>升级 Container Toolkit</translation>
    </message>
    <message>
        <source>%1 is not valid JSON, so Docker cannot start with it.</source>
        <translation>%1 不是有效的 JSON，因此 Docker 无法用它启动。</translation>
    </message>
    <message>
        <source>Correct that file, and restart Docker.</source>
        <translation>请更正该文件，然后重启 Docker。</translation>
    </message>
    <message>
        <source>Only a part of the NVIDIA Container Toolkit is installed, so Docker&apos;s --gpus fails.</source>
        <translation>NVIDIA Container Toolkit 只安装了一部分，因此 Docker 的 --gpus 会失败。</translation>
    </message>
    <message>
        <source>Docker was started before the NVIDIA Container Toolkit was installed, so --gpus fails until Docker is restarted.</source>
        <translation>Docker 在安装 NVIDIA Container Toolkit 之前就已启动，因此在重启 Docker 之前 --gpus 会失败。</translation>
    </message>
    <message>
        <source>Restart Docker</source>
        <translation>重启 Docker</translation>
    </message>
    <message>
        <source>Docker has no runtime named nvidia. --gpus works without it, but --runtime=nvidia and many Compose files do not.</source>
        <translation>Docker 没有名为 nvidia 的运行时。--gpus 不需要它，但 --runtime=nvidia 和许多 Compose 文件需要。</translation>
    </message>
    <message>
        <source>%1 gets the GPU through CDI, which is not switched on.</source>
        <translation>%1 通过 CDI 获得 GPU，但 CDI 未启用。</translation>
    </message>
    <message>
        <source>There is no CDI file that describes the GPU, so %1 cannot pass it on.</source>
        <translation>没有描述 GPU 的 CDI 文件，因此 %1 无法将 GPU 提供给容器。</translation>
    </message>
    <message>
        <source>%1 cannot read the CDI file, which is in a newer format, so it finds no GPU.</source>
        <translation>CDI 文件的格式较新，%1 无法读取，因此找不到 GPU。</translation>
    </message>
    <message>
        <source>The Container Toolkit&apos;s setting no-cgroups is on. It is meant for rootless Docker, and keeps the containers of ordinary Docker from the GPU.</source>
        <translation>Container Toolkit 的 no-cgroups 设置已开启。它是为 Rootless Docker 准备的，会使普通 Docker 的容器无法使用 GPU。</translation>
    </message>
    <message>
        <source>Set it to false. Rootless Docker 25 and later can use CDI instead.</source>
        <translation>请将其设为 false。Rootless Docker 25 及更高版本可以改用 CDI。</translation>
    </message>
    <message>
        <source>Podman runs NVIDIA&apos;s old OCI hook as well as CDI, and the two conflict.</source>
        <translation>Podman 同时使用 NVIDIA 旧的 OCI 钩子和 CDI，两者相互冲突。</translation>
    </message>
    <message>
        <source>A container that is started with --gpus can lose the GPU when systemd reloads, as it does during updates.</source>
        <translation>systemd 重新加载时（例如更新期间），用 --gpus 启动的容器可能会失去 GPU。</translation>
    </message>
    <message>
        <source>%1 uses systemd&apos;s cgroup driver.</source>
        <translation>%1 使用 systemd 的 cgroup 驱动。</translation>
    </message>
    <message>
        <source>Start long jobs with this instead: %1</source>
        <translation>请改用以下选项启动长时间任务：%1</translation>
    </message>
    <message>
        <source>SELinux keeps confined containers from the GPU.</source>
        <translation>SELinux 会阻止受限容器使用 GPU。</translation>
    </message>
    <message>
        <source>Start them with --security-opt=label=disable, which lifts that container&apos;s confinement.</source>
        <translation>请用 --security-opt=label=disable 启动它们，这会解除对相应容器的限制。</translation>
    </message>
    <message>
        <source>The Container Toolkit&apos;s repository names a certificate file that this system no longer has, so dnf cannot read it.</source>
        <translation>Container Toolkit 的软件仓库指定了本系统已不存在的证书文件，因此 dnf 无法读取该仓库。</translation>
    </message>
    <message>
        <source>Remove that line.</source>
        <translation>请删除该行。</translation>
    </message>
    <message>
        <source>It is incomplete or damaged.</source>
        <translation>该文件不完整或已损坏。</translation>
    </message>
    <message>
        <source>The NVIDIA Container Toolkit, from NVIDIA&apos;s repository, which can be copied into the bundle as libnvidia-container.</source>
        <translation>NVIDIA Container Toolkit，来自 NVIDIA 的软件仓库；可将该仓库复制到离线包中，命名为 libnvidia-container。</translation>
    </message>
    <message>
        <source>The NVIDIA Container Toolkit belongs on the host, not in an image.</source>
        <translation>NVIDIA Container Toolkit 应安装在宿主机上，而不是镜像中。</translation>
    </message>
    <message>
        <source>Rootless Docker</source>
        <translation>Rootless Docker</translation>
    </message>
    <message>
        <source>Docker&apos;s snap</source>
        <translation>Snap 版 Docker</translation>
    </message>
    <message>
        <source>Write a systemd unit that generates the CDI file at each boot</source>
        <translation>写入 systemd 单元，以便每次启动时生成 CDI 文件</translation>
    </message>
    <message>
        <source>Enable that unit</source>
        <translation>启用该单元</translation>
    </message>
    <message>
        <source>Keep the CDI file readable for Podman before 5.1 and Docker before 26.1</source>
        <translation>使 5.1 之前的 Podman 和 26.1 之前的 Docker 仍能读取 CDI 文件</translation>
    </message>
    <message>
        <source>Generate the CDI file</source>
        <translation>生成 CDI 文件</translation>
    </message>
    <message>
        <source>Check that the engines can read the CDI file</source>
        <translation>检查容器引擎能否读取 CDI 文件</translation>
    </message>
    <message>
        <source>Describe the GPUs for container engines (CDI)</source>
        <translation>为容器引擎描述 GPU（CDI）</translation>
    </message>
    <message>
        <source>Delete the wizard&apos;s unit for the CDI file</source>
        <translation>删除向导用于生成 CDI 文件的单元</translation>
    </message>
    <message>
        <source>Once the driver is running, have the CDI file for containers generated (cuda-wizard doctor --fix).</source>
        <translation>驱动运行后，请生成供容器使用的 CDI 文件(cuda-wizard doctor --fix)。</translation>
    </message>
    <message>
        <source>Delete the CDI files, which name the toolkit&apos;s programs</source>
        <translation>删除 CDI 文件，它们引用了该工具包的程序</translation>
    </message>
    <message>
        <source>Make a copy of %1 in which only these keys differ</source>
        <translation>创建 %1 的副本，其中只有这些键不同</translation>
    </message>
    <message>
        <source>Restart Docker, which stops its running containers</source>
        <translation>重启 Docker，这会停止其正在运行的容器</translation>
    </message>
    <message>
        <source>Let %1 use the GPU</source>
        <translation>让 %1 使用 GPU</translation>
    </message>
    <message>
        <source>Add these keys to Docker&apos;s settings, and keep all others</source>
        <translation>将这些键添加到 Docker 的设置中，并保留其他所有键</translation>
    </message>
    <message>
        <source>Check that Docker has started with its new settings</source>
        <translation>检查 Docker 是否已使用新设置启动</translation>
    </message>
    <message>
        <source>Take the GPU out of the settings of %1</source>
        <translation>从 %1 的设置中移除 GPU</translation>
    </message>
    <message>
        <source>Remove these keys from Docker&apos;s settings, and keep all others</source>
        <translation>从 Docker 的设置中移除这些键，并保留其他所有键</translation>
    </message>
    <message>
        <source>Delete that file if the wizard created it, and it has no keys left</source>
        <translation>如果该文件由向导创建且已不含任何键，则将其删除</translation>
    </message>
    <message>
        <source>Correct that file, and try again.</source>
        <translation>请更正该文件，然后重试。</translation>
    </message>
    <message>
        <source>Delete the files that the toolkit has generated</source>
        <translation>删除该工具包生成的文件</translation>
    </message>
    <message>
        <source>Delete the toolkit&apos;s settings</source>
        <translation>删除该工具包的设置</translation>
    </message>
    <message>
        <source>Check the key&apos;s fingerprint</source>
        <translation>校验密钥的指纹</translation>
    </message>
    <message>
        <source>Containers that ask for the GPU will no longer start.</source>
        <translation>请求 GPU 的容器将无法再启动。</translation>
    </message>
    <message>
        <source>Add the name by which the linker finds %1</source>
        <translation>添加链接器查找 %1 时所用的名称</translation>
    </message>
    <message>
        <source>Docker would not start, because nvidia was later made its default runtime in:</source>
        <translation>Docker 将无法启动，因为后来在以下位置将 nvidia 设成了它的默认运行时：</translation>
    </message>
    <message>
        <source>Remove &quot;default-runtime&quot; there, and undo again. Or uninstall the toolkit (cuda-wizard uninstall --with containers).</source>
        <translation>请删除其中的 &quot;default-runtime&quot;，然后再次撤销。或者卸载该工具包(cuda-wizard uninstall --with containers)。</translation>
    </message>
    <message>
        <source>Copy the wizard, so that the check still works after the AppImage has been moved</source>
        <translation>复制向导，使检查在 AppImage 移动后仍能运行</translation>
    </message>
    <message>
        <source>Write a user unit that runs the quick checks, and ends</source>
        <translation>写入用户单元，它运行快速检查后即退出</translation>
    </message>
    <message>
        <source>Have systemd start it when packages or kernels have changed</source>
        <translation>让 systemd 在软件包或内核变化后启动它</translation>
    </message>
    <message>
        <source>Have systemd read the units</source>
        <translation>让 systemd 读取这些单元</translation>
    </message>
    <message>
        <source>Start watching</source>
        <translation>开始监视</translation>
    </message>
    <message>
        <source>Check that the wizard can be started from there</source>
        <translation>检查能否从该位置启动向导</translation>
    </message>
    <message>
        <source>Show the message at a login without a desktop, too</source>
        <translation>在没有桌面的登录会话中也显示该消息</translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation>停止监视</translation>
    </message>
    <message>
        <source>Delete the units</source>
        <translation>删除这些单元</translation>
    </message>
    <message>
        <source>Delete the copy of the wizard</source>
        <translation>删除向导的副本</translation>
    </message>
    <message>
        <source>Check that apt reads that file</source>
        <translation>检查 apt 是否读取该文件</translation>
    </message>
    <message>
        <source>Delete the list of packages to leave out</source>
        <translation>删除要跳过的软件包列表</translation>
    </message>
    <message>
        <source>No repository of this system has %1 or later, and earlier releases have security flaws.</source>
        <translation>本系统的软件仓库中都没有 %1 或更高版本，而更早的版本存在安全漏洞。</translation>
    </message>
    <message>
        <source>The newest on offer is %1.</source>
        <translation>可用的最新版本是 %1。</translation>
    </message>
    <message>
        <source>Update the system or the mirror, and remove any pin that holds the toolkit back.</source>
        <translation>请更新系统或镜像源，并移除阻止该工具包升级的版本固定设置。</translation>
    </message>
    <message>
        <source>The wizard cannot install packages on this system.</source>
        <translation>向导无法在本系统上安装软件包。</translation>
    </message>
    <message>
        <source>Install the NVIDIA Container Toolkit as your system&apos;s documentation describes.</source>
        <translation>请按照您所用系统的文档安装 NVIDIA Container Toolkit。</translation>
    </message>
    <message>
        <source>Fix that problem, and try again.</source>
        <translation>请解决该问题，然后重试。</translation>
    </message>
    <message>
        <source>%1 is not the key with the fingerprint %2, so the wizard does not trust that repository.</source>
        <translation>%1 不是指纹为 %2 的密钥，因此向导不信任该软件仓库。</translation>
    </message>
    <message>
        <source>If your mirror signs with a key of its own, ask its administrator for the fingerprint, and give it with --container-key.</source>
        <translation>如果您的镜像源使用自己的密钥签名，请向其管理员索取指纹，并用 --container-key 指定。</translation>
    </message>
    <message>
        <source>This check needs two GPUs that NCCL supports, and cannot run in WSL2.</source>
        <translation>此检查需要两个 NCCL 支持的 GPU，且无法在 WSL2 中运行。</translation>
    </message>
    <message>
        <source>If it passes with NCCL_P2P_DISABLE=1, direct transfers between the GPUs are broken, often by IOMMU or ACS in the firmware&apos;s settings.</source>
        <translation>如果设置 NCCL_P2P_DISABLE=1 后能通过，说明 GPU 之间的直接传输有故障，原因通常是固件设置中的 IOMMU 或 ACS。</translation>
    </message>
    <message>
        <source>A container ran a kernel on: %1</source>
        <translation>容器已在以下 GPU 上运行内核：%1</translation>
    </message>
    <message>
        <source>Start your own with: %1</source>
        <translation>启动您自己的容器：%1</translation>
    </message>
    <message>
        <source>A container could not use the GPU: %1</source>
        <translation>容器无法使用 GPU：%1</translation>
    </message>
    <message>
        <source>Verified: a kernel ran on the GPU inside a container, and its result agrees with the CPU&apos;s.</source>
        <translation>验证通过：内核已在容器内的 GPU 上运行，结果与 CPU 一致。</translation>
    </message>
    <message>
        <source>Open CUDA Wizard</source>
        <translation>打开 CUDA Wizard</translation>
    </message>
    <message>
        <source>Enable both units</source>
        <translation>启用这两个单元</translation>
    </message>
    <message>
        <source>Also run the check once the desktop is up</source>
        <translation>桌面启动后也运行检查</translation>
    </message>
    <message>
        <source>There is no saved machine in %1.</source>
        <translation>%1 中没有已保存的计算机信息。</translation>
    </message>
    <message>
        <source>* differs from the most common value</source>
        <translation>* 与最常见的值不同</translation>
    </message>
    <message>
        <source>Some files are neither a report nor the output of detect.</source>
        <translation>有些文件既不是报告，也不是 detect 的输出。</translation>
    </message>
    <message>
        <source>With doctor: plan the safe fixes, ask for confirmation and apply them. With watch: do the same for the problem that it reports.</source>
        <translation>用于 doctor：规划安全的修复，确认后应用。用于 watch：对其报告的问题执行相同操作。</translation>
    </message>
    <message>
        <source>With watch: stop checking, and let unattended upgrades change the driver again.</source>
        <translation>用于 watch：停止检查，并重新允许自动更新驱动。</translation>
    </message>
    <message>
        <source>This system does not manage its own NVIDIA driver, so there is nothing to watch here.</source>
        <translation>本系统不自行管理 NVIDIA 驱动，因此这里没有需要监视的内容。</translation>
    </message>
    <message>
        <source>Docker&apos;s snap has its own Container Toolkit. From Docker 29.2 on, it fails when the system has one too.</source>
        <translation>Snap 版 Docker 自带 Container Toolkit。从 Docker 29.2 起，如果系统中也装有一份，它就会出错。</translation>
    </message>
    <message>
        <source>%1 is not valid JSON, so it stays as it is. Remove the runtime nvidia from it yourself.</source>
        <translation>%1 不是有效的 JSON，因此保持不变。请自行从中删除 nvidia 运行时。</translation>
    </message>
    <message>
        <source>%1 GPUs added up %2 of data each, with the right result. The bus bandwidth was %3 GB/s.</source>
        <translation>%1 个 GPU 各对 %2 数据求和，结果正确。总线带宽为 %3 GB/s。</translation>
    </message>
    <message>
        <source>You are not allowed to use Docker. Join the group docker, which gives you root&apos;s powers, and log in again. Or run: sudo cuda-wizard verify --for containers</source>
        <translation>您无权使用 Docker。请加入 docker 组（这相当于获得 root 权限）并重新登录，或运行：sudo cuda-wizard verify --for containers</translation>
    </message>
    <message>
        <source>%1 is not running: %2</source>
        <translation>%1 未在运行：%2</translation>
    </message>
    <message>
        <source>Once that is fixed, run: %1</source>
        <translation>解决之后，请运行：%1</translation>
    </message>
    <message>
        <source>%1 is a link to a file that is not there. Bring that file back, or delete the link.</source>
        <translation>%1 是一个链接，但它指向的文件不存在。请恢复该文件，或删除此链接。</translation>
    </message>
    <message>
        <source>This system has neither unattended-upgrades nor dnf-automatic, so there is nothing to keep off the driver.</source>
        <translation>本系统既没有 unattended-upgrades 也没有 dnf-automatic，因此无需阻止它们更改驱动。</translation>
    </message>
    <message>
        <source>Only root can read %1, or it has both exclude and excludepkgs. A new line could override yours.</source>
        <translation>只有 root 能读取 %1，或者该文件同时含有 exclude 和 excludepkgs。新增一行可能会覆盖您的设置。</translation>
    </message>
    <message>
        <source>Add these to excludepkgs in its section [base] yourself: %1</source>
        <translation>请自行将以下内容添加到其 [base] 部分的 excludepkgs 中：%1</translation>
    </message>
    <message>
        <source>The driver then gets its security fixes only when you update it yourself, as with &quot;%1&quot;. NVIDIA publishes some every few months, and they can matter most on a machine that others log in to. Kernels are still upgraded, and a new one may need the newer driver.</source>
        <translation>此后只有您自行更新驱动（例如用 &quot;%1&quot;）时，它才会获得安全修复。NVIDIA 每隔几个月发布一些安全修复，对于有其他人登录的计算机，它们可能尤为重要。内核仍会升级，而新内核可能需要较新的驱动。</translation>
    </message>
    <message>
        <source>List the driver&apos;s packages for %1 to leave out</source>
        <translation>列出要让 %1 跳过的驱动软件包</translation>
    </message>
    <message>
        <source>Kernel %1 has the module of another driver, so the GPU will stop working when you boot that kernel.</source>
        <translation>内核 %1 中是另一个驱动的模块，因此用该内核启动后 GPU 将无法工作。</translation>
    </message>
    <message>
        <source>Docker would not start without the toolkit, because these files make nvidia its default runtime. Remove that option first.</source>
        <translation>这些文件将 nvidia 设为 Docker 的默认运行时，因此没有该工具包时 Docker 将无法启动。请先移除该选项。</translation>
    </message>
    <message>
        <source>This would change packages that are on hold.</source>
        <translation>此操作会更改被保留（hold）的软件包。</translation>
    </message>
    <message>
        <source>To allow that, run: %1</source>
        <translation>如要允许，请运行：%1</translation>
    </message>
</context>
<context>
    <name>cw::AddOnBoxes</name>
    <message>
        <source>More libraries</source>
        <translation>更多库</translation>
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
        <translation>传播方向</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>That was not timed on this GPU.</source>
        <translation>未在此 GPU 上对该项测速。</translation>
    </message>
    <message>
        <source>The thin bar is from before: %1.</source>
        <translation>细条为此前的结果：%1。</translation>
    </message>
    <message>
        <source>Speed: up to %1 TFLOP/s</source>
        <translation>速度：最高 %1 TFLOP/s</translation>
    </message>
    <message>
        <source>Each bar is one layer of the neural network ResNet-50, timed on the %1 in batches of %2.</source>
        <translation>每一条是神经网络 ResNet-50 的一层，在 %1 上以批大小 %2 测得。</translation>
    </message>
    <message>
        <source>A full bar is the GPU&apos;s theoretical peak, %1 TFLOP/s.</source>
        <translation>满格表示 GPU 的理论峰值 %1 TFLOP/s。</translation>
    </message>
</context>
<context>
    <name>cw::BundleDialog</name>
    <message>
        <source>%1 to download.</source>
        <translation>需下载 %1。</translation>
    </message>
    <message>
        <source>A bundle for a machine with no network</source>
        <translation>为无网络的计算机制作离线包</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>&amp;Download</source>
        <translation>下载(&amp;D)</translation>
    </message>
    <message>
        <source>Accept and &amp;download</source>
        <translation>接受并下载(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Try again</source>
        <translation>重试(&amp;T)</translation>
    </message>
    <message>
        <source>The bundle is ready.</source>
        <translation>离线包已就绪。</translation>
    </message>
    <message>
        <source>Copy the folder and the wizard to the other machine. There choose &quot;Use a bundle&quot; in the wizard, or run, with its path:</source>
        <translation>将该目录和向导复制到另一台计算机，然后在那里的向导中选择“使用离线包”，或运行（换成实际路径）：</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>cw::CacheRow</name>
    <message>
        <source>&amp;Clear downloads</source>
        <translation>清除下载(&amp;C)</translation>
    </message>
    <message>
        <source>Downloads kept for a reinstall: %1, of at most %2.</source>
        <translation>为重新安装保留的下载：%1，上限为 %2。</translation>
    </message>
    <message>
        <source>No downloads are kept.</source>
        <translation>未保留任何下载。</translation>
    </message>
</context>
<context>
    <name>cw::CommandsPage</name>
    <message>
        <source>Cancel and roll bac&amp;k</source>
        <translation>取消并回滚(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>Done. Nothing is left.</source>
        <translation>已完成。没有残留。</translation>
    </message>
    <message>
        <source>Done. This is left:</source>
        <translation>已完成。残留内容如下：</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>已完成。</translation>
    </message>
    <message>
        <source>They may crash. Close them, and press Run again.</source>
        <translation>这些程序可能会崩溃。请关闭它们，然后再次点击“运行”。</translation>
    </message>
    <message>
        <source>Accept and &amp;run</source>
        <translation>接受并运行(&amp;R)</translation>
    </message>
    <message>
        <source>Do not ru&amp;n</source>
        <translation>不要运行(&amp;N)</translation>
    </message>
    <message>
        <source>The download has failed</source>
        <translation>下载失败</translation>
    </message>
    <message>
        <source>You can walk away now.</source>
        <translation>您现在可以离开了。</translation>
    </message>
    <message>
        <source>The commands run as soon as the download is complete. Leave this window open.</source>
        <translation>下载完成后命令会立即运行。请保持此窗口打开。</translation>
    </message>
    <message>
        <source>Run an&amp;yway</source>
        <translation>仍然运行(&amp;Y)</translation>
    </message>
    <message>
        <source>Waiting for your password…</source>
        <translation>正在等待您的密码…</translation>
    </message>
    <message>
        <source>Cancelling as soon as this command has ended…</source>
        <translation>此命令结束后即取消…</translation>
    </message>
    <message>
        <source>Restart to finish</source>
        <translation>重启以完成</translation>
    </message>
    <message>
        <source>About %1 of disk space was freed.</source>
        <translation>已释放约 %1 磁盘空间。</translation>
    </message>
    <message>
        <source>Still installed: %1.</source>
        <translation>仍然安装着：%1。</translation>
    </message>
    <message>
        <source>Stop them yourself, or wait for them to finish, and press Run again.</source>
        <translation>请自行停止它们或等待它们结束，然后再次点击“运行”。</translation>
    </message>
</context>
<context>
    <name>cw::DownloadPage</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>组件</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>During the run</source>
        <translation>运行期间</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>You need not wait. Press Next, and then Run: the install starts when the download is complete.</source>
        <translation>无需等待。按“下一步”，再按“运行”：下载完成后即开始安装。</translation>
    </message>
</context>
<context>
    <name>cw::DownloadPanel</name>
    <message>
        <source>The download is paused</source>
        <translation>下载已暂停</translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>正在下载</translation>
    </message>
    <message>
        <source>The download has failed</source>
        <translation>下载失败</translation>
    </message>
    <message>
        <source>The download is complete</source>
        <translation>下载已完成</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>继续(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
</context>
<context>
    <name>cw::FindingList</name>
    <message>
        <source>Unknown: %1</source>
        <translation>无法确定：%1</translation>
    </message>
    <message>
        <source>In a terminal: %1</source>
        <translation>在终端中：%1</translation>
    </message>
    <message>
        <source>What to do: %1</source>
        <translation>解决办法：%1</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详细信息</translation>
    </message>
</context>
<context>
    <name>cw::FleetButton</name>
    <message>
        <source>For &amp;other machines</source>
        <translation>用于其他计算机(&amp;O)</translation>
    </message>
    <message>
        <source>Download a &amp;bundle, for one with no network…</source>
        <translation>为无网络的计算机下载离线包(&amp;B)…</translation>
    </message>
    <message>
        <source>Save a &amp;stack file…</source>
        <translation>保存组合文件(&amp;S)…</translation>
    </message>
    <message>
        <source>Save a &amp;Dockerfile…</source>
        <translation>保存 Dockerfile(&amp;D)…</translation>
    </message>
    <message>
        <source>Save an &amp;Ansible playbook…</source>
        <translation>保存 Ansible playbook(&amp;A)…</translation>
    </message>
</context>
<context>
    <name>cw::HardwarePage</name>
    <message>
        <source>This machine</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>Check &amp;again</source>
        <translation>重新检查(&amp;A)</translation>
    </message>
    <message>
        <source>CUDA &amp;versions</source>
        <translation>CUDA 版本(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Which library is loaded</source>
        <translation>加载的是哪个库(&amp;W)</translation>
    </message>
    <message>
        <source>Looking for known problems…</source>
        <translation>正在查找已知问题…</translation>
    </message>
    <message>
        <source>Nothing is in the way.</source>
        <translation>没有发现障碍。</translation>
    </message>
    <message numerus="yes">
        <source>The wizard has found %n problem(s).</source>
        <translation>
            <numerusform>向导发现了 %n 个问题。</numerusform>
        </translation>
    </message>
    <message>
        <source>You can fix them now, or go on.</source>
        <translation>您可以现在修复，也可以继续。</translation>
    </message>
    <message>
        <source>Press Next to test the GPU and measure its speed.</source>
        <translation>按“下一步”测试 GPU 并测量其速度。</translation>
    </message>
</context>
<context>
    <name>cw::ItemCard</name>
    <message>
        <source>More</source>
        <translation>更多</translation>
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
        <translation>此前：%1</translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation>基准测试</translation>
    </message>
</context>
<context>
    <name>cw::ManagePage</name>
    <message>
        <source>files are missing</source>
        <translation>有文件缺失</translation>
    </message>
    <message>
        <source>default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>What is installed</source>
        <translation>已安装的内容</translation>
    </message>
    <message>
        <source>Looking at the installed files…</source>
        <translation>正在检查已安装的文件…</translation>
    </message>
    <message>
        <source>The next system upgrade may move it on to another CUDA. Pin it to prevent that.</source>
        <translation>下次系统升级可能会将它换成其他 CUDA 版本。锁定版本即可避免。</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>已损坏</translation>
    </message>
    <message>
        <source>Remove &amp;everything</source>
        <translation>全部移除(&amp;E)</translation>
    </message>
    <message>
        <source>A line in %1</source>
        <translation>%1 中的一行</translation>
    </message>
    <message>
        <source>New terminals use %1</source>
        <translation>新终端使用 %1</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Nothing is installed.</source>
        <translation>尚未安装任何内容。</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Upgrade to %1</source>
        <translation>升级到 %1</translation>
    </message>
    <message>
        <source>Uninstall</source>
        <translation>卸载</translation>
    </message>
    <message>
        <source>Make it the default</source>
        <translation>设为默认</translation>
    </message>
    <message>
        <source>Change the version</source>
        <translation>更改版本</translation>
    </message>
    <message>
        <source>Pin the version</source>
        <translation>固定版本</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>Looking up the releases on offer…</source>
        <translation>正在查询可用版本…</translation>
    </message>
    <message>
        <source>Open a terminal</source>
        <translation>打开终端</translation>
    </message>
    <message>
        <source>%1 is no longer a working environment.</source>
        <translation>%1 已不是可用的环境。</translation>
    </message>
</context>
<context>
    <name>cw::Notice</name>
    <message>
        <source>Details</source>
        <translation>详细信息</translation>
    </message>
</context>
<context>
    <name>cw::OperationCard</name>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Cannot be undone</source>
        <translation>无法撤销</translation>
    </message>
    <message numerus="yes">
        <source>%n more command(s) for backups and checks, and how each is undone</source>
        <translation>
            <numerusform>另有 %n 条备份和检查命令，以及各命令的撤销方法</numerusform>
        </translation>
    </message>
    <message>
        <source>How each command is undone</source>
        <translation>各命令的撤销方法</translation>
    </message>
    <message>
        <source>The steps below run during the next boot, after which the machine restarts once more.</source>
        <translation>以下步骤将在下次启动时运行，之后计算机会再重启一次。</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>The files that are deleted</source>
        <translation>将被删除的文件</translation>
    </message>
    <message>
        <source>undo: %1</source>
        <translation>撤销：%1</translation>
    </message>
    <message>
        <source>if it fails: %1</source>
        <translation>失败时：%1</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详细信息</translation>
    </message>
</context>
<context>
    <name>cw::Page</name>
    <message>
        <source>&amp;Try again</source>
        <translation>重试(&amp;T)</translation>
    </message>
    <message>
        <source>Save report…</source>
        <translation>保存报告…</translation>
    </message>
    <message>
        <source>&amp;Save report…</source>
        <translation>保存报告(&amp;S)…</translation>
    </message>
    <message>
        <source>To attach to a post. It has no user names, host names or passwords.</source>
        <translation>供发帖时附上。其中不含用户名、主机名或密码。</translation>
    </message>
    <message>
        <source>Asking the package manager…</source>
        <translation>正在询问包管理器…</translation>
    </message>
    <message>
        <source>There is nothing to change.</source>
        <translation>没有需要更改的内容。</translation>
    </message>
</context>
<context>
    <name>cw::PasswordDialog</name>
    <message>
        <source>Run as root</source>
        <translation>以 root 身份运行</translation>
    </message>
    <message>
        <source>The password goes to sudo, for the commands on this page, and is not kept.</source>
        <translation>密码将交给 sudo，用于运行本页的命令，不会保存。</translation>
    </message>
    <message>
        <source>Enter your password</source>
        <translation>请输入密码</translation>
    </message>
</context>
<context>
    <name>cw::PlanSummary</name>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>另有 %n 项</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Installs %n package(s).</source>
        <translation>
            <numerusform>安装 %n 个软件包。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changes the version of %n package(s).</source>
        <translation>
            <numerusform>更改 %n 个软件包的版本。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removes %n package(s).</source>
        <translation>
            <numerusform>移除 %n 个软件包。</numerusform>
        </translation>
    </message>
    <message>
        <source>Deletes files in %1.</source>
        <translation>删除 %1 中的文件。</translation>
    </message>
    <message>
        <source>Writes to %1.</source>
        <translation>写入 %1。</translation>
    </message>
    <message>
        <source>Takes less than a minute.</source>
        <translation>用时不到一分钟。</translation>
    </message>
    <message numerus="yes">
        <source>Takes about %n minute(s).</source>
        <translation>
            <numerusform>大约需要 %n 分钟。</numerusform>
        </translation>
    </message>
    <message>
        <source>Takes several hours.</source>
        <translation>需要几个小时。</translation>
    </message>
    <message>
        <source>to download</source>
        <translation>需要下载</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>约 %1</translation>
    </message>
    <message>
        <source>on the disk, which has %1 free</source>
        <translation>磁盘占用（可用 %1）</translation>
    </message>
    <message>
        <source>more while it builds</source>
        <translation>构建期间额外占用</translation>
    </message>
    <message>
        <source>to load the new driver</source>
        <translation>以加载新驱动</translation>
    </message>
    <message>
        <source>A restart</source>
        <translation>一次重启</translation>
    </message>
    <message>
        <source>Needs no password: the commands run as you.</source>
        <translation>无需密码：命令以您的身份运行。</translation>
    </message>
    <message>
        <source>Asks for your password once. The commands with sudo run as root, and the others as you.</source>
        <translation>只询问一次密码。带 sudo 的命令以 root 身份运行，其余以您的身份运行。</translation>
    </message>
    <message>
        <source>Asks for your password once, and runs the commands as root.</source>
        <translation>只询问一次密码，然后以 root 身份运行命令。</translation>
    </message>
    <message numerus="yes">
        <source>Changes %n settings file(s) in /etc.</source>
        <translation>
            <numerusform>更改 /etc 中的 %n 个设置文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>Frees about %1.</source>
        <translation>释放约 %1。</translation>
    </message>
    <message>
        <source>These stay installed: %1.</source>
        <translation>以下内容保持安装：%1。</translation>
    </message>
    <message>
        <source>That does not include the download.</source>
        <translation>其中不包括下载时间。</translation>
    </message>
</context>
<context>
    <name>cw::PlanView</name>
    <message>
        <source>The commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>W&amp;hole script</source>
        <translation>完整脚本(&amp;H)</translation>
    </message>
    <message>
        <source>Whole script</source>
        <translation>完整脚本</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Copy for PowerShell</source>
        <translation>为 PowerShell 复制</translation>
    </message>
    <message>
        <source>Save for &amp;Windows…</source>
        <translation>保存 Windows 脚本(&amp;W)…</translation>
    </message>
    <message>
        <source>Or repair it in Windows</source>
        <translation>或在 Windows 中修复</translation>
    </message>
    <message>
        <source>Run the script as an administrator. It replaces two copies of libcuda by links, keeps the originals, and shuts WSL down. Installing the Windows driver again reverts it.</source>
        <translation>请以管理员身份运行该脚本。它会将 libcuda 的两个副本替换为链接，保留原文件，并关闭 WSL。重新安装 Windows 驱动会还原此更改。</translation>
    </message>
</context>
<context>
    <name>cw::RestartPage</name>
    <message>
        <source>&amp;Restart now</source>
        <translation>立即重启(&amp;R)</translation>
    </message>
    <message>
        <source>The one-time password is %1</source>
        <translation>一次性密码是 %1</translation>
    </message>
    <message>
        <source>After the restart the wizard opens again, and checks that everything works.</source>
        <translation>重启后向导会再次打开，并检查一切是否正常。</translation>
    </message>
    <message>
        <source>After the restart, open the wizard yourself and choose &quot;Check this machine&quot;.</source>
        <translation>重启后，请自行打开向导并选择“检查本机”。</translation>
    </message>
    <message>
        <source>Restarting…</source>
        <translation>正在重启…</translation>
    </message>
    <message>
        <source>The system did not restart.</source>
        <translation>系统未能重启。</translation>
    </message>
    <message>
        <source>Restart it from the desktop&apos;s menu.</source>
        <translation>请从桌面菜单重启。</translation>
    </message>
    <message>
        <source>Restart to finish</source>
        <translation>重启以完成</translation>
    </message>
    <message>
        <source>Restart &amp;later</source>
        <translation>稍后重启(&amp;L)</translation>
    </message>
    <message>
        <source>Save your work before you restart.</source>
        <translation>重启前请保存您的工作。</translation>
    </message>
    <message>
        <source>What happens next</source>
        <translation>接下来会发生什么</translation>
    </message>
    <message>
        <source>A blue screen asks for a password</source>
        <translation>蓝色界面会要求输入密码</translation>
    </message>
    <message>
        <source>If the screen stays black</source>
        <translation>如果屏幕一直是黑的</translation>
    </message>
    <message>
        <source>All commands have succeeded</source>
        <translation>所有命令均已成功</translation>
    </message>
</context>
<context>
    <name>cw::RouteBar</name>
    <message>
        <source>Page %1 of %2: %3</source>
        <translation>第 %1 页，共 %2 页：%3</translation>
    </message>
</context>
<context>
    <name>cw::RunPanel</name>
    <message>
        <source>Rolling back: %1</source>
        <translation>正在回滚：%1</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation>第 %1 步，共 %2 步：%3</translation>
    </message>
</context>
<context>
    <name>cw::Runner</name>
    <message>
        <source>This step failed: %1</source>
        <translation>此步骤失败：%1</translation>
    </message>
    <message>
        <source>This step could not be undone: %1</source>
        <translation>此步骤未能撤销：%1</translation>
    </message>
    <message>
        <source>Cancelled. Everything is as it was before.</source>
        <translation>已取消。一切已恢复原状。</translation>
    </message>
    <message>
        <source>The run failed, and everything is as it was before.</source>
        <translation>运行失败，一切已恢复原状。</translation>
    </message>
    <message>
        <source>Nothing was changed, because the system is no longer as the plan expects.</source>
        <translation>系统状态已与计划的预期不符，因此未做任何更改。</translation>
    </message>
    <message>
        <source>The run could not start, and nothing was changed.</source>
        <translation>无法开始运行，未做任何更改。</translation>
    </message>
    <message>
        <source>Programs are using the GPU, or files that would be removed or replaced.</source>
        <translation>有程序正在使用 GPU，或正在使用将被移除或替换的文件。</translation>
    </message>
    <message>
        <source>The full log is %1.</source>
        <translation>完整日志见 %1。</translation>
    </message>
    <message>
        <source>Nothing was changed. Wait for those programs to finish, or continue anyway (--force).</source>
        <translation>未做任何更改。请等待这些程序结束，或仍然继续 (--force)。</translation>
    </message>
    <message>
        <source>Fix the cause and try again. The full log is %1.</source>
        <translation>请排除原因后重试。完整日志见 %1。</translation>
    </message>
    <message>
        <source>Fix that, then start again to get a new plan.</source>
        <translation>请解决该问题，然后重新开始以生成新的计划。</translation>
    </message>
    <message>
        <source>The undo stopped before it finished. Its backups are kept.</source>
        <translation>撤销未完成就已停止。其备份已保留。</translation>
    </message>
    <message>
        <source>Fix the cause, then undo again. The full log is %1.</source>
        <translation>请排除原因后再次撤销。完整日志见 %1。</translation>
    </message>
    <message>
        <source>The run finished, but a step that cannot be undone failed.</source>
        <translation>运行已结束，但有一个无法撤销的步骤失败了。</translation>
    </message>
    <message>
        <source>Fix the cause, then uninstall what is left.</source>
        <translation>请排除原因，然后卸载剩余的内容。</translation>
    </message>
    <message>
        <source>The run stopped before it finished.</source>
        <translation>运行未完成就已停止。</translation>
    </message>
    <message>
        <source>Fix the cause, then start the wizard again, or run: %1
To abandon the run and leave things as they are, delete %2.</source>
        <translation>请排除原因，然后重新启动向导，或运行：%1
要放弃本次运行并保持现状，请删除 %2。</translation>
    </message>
    <message>
        <source>Docker has to be restarted, which stops these containers.</source>
        <translation>Docker 必须重启，这会停止这些容器。</translation>
    </message>
</context>
<context>
    <name>cw::Shell</name>
    <message>
        <source>Password for %p</source>
        <translation>%p 的密码</translation>
    </message>
    <message>
        <source>These commands need root, and neither sudo nor pkexec can be used here.</source>
        <translation>这些命令需要 root 权限，但此处无法使用 sudo 或 pkexec。</translation>
    </message>
    <message>
        <source>Run the wizard as root, or install into a folder of your own.</source>
        <translation>请以 root 身份运行向导，或安装到自己的目录。</translation>
    </message>
    <message>
        <source>Root access was not given, so nothing was changed.</source>
        <translation>未获得 root 权限，因此未做任何更改。</translation>
    </message>
    <message>
        <source>Try again, or install into a folder of your own, which needs no root.</source>
        <translation>请重试，或安装到自己的目录（无需 root 权限）。</translation>
    </message>
</context>
<context>
    <name>cw::StatusCard</name>
    <message>
        <source>This machine</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>Looking at this machine…</source>
        <translation>正在检测本机…</translation>
    </message>
    <message>
        <source>No NVIDIA GPU found</source>
        <translation>未找到 NVIDIA GPU</translation>
    </message>
</context>
<context>
    <name>cw::UsageBox</name>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>For VS Code or another editor, the interpreter is %1</source>
        <translation>在 VS Code 或其他编辑器中，解释器为 %1</translation>
    </message>
    <message>
        <source>Add to &amp;my shell</source>
        <translation>添加到我的 shell(&amp;M)</translation>
    </message>
    <message>
        <source>Copy Python&apos;s &amp;path</source>
        <translation>复制 Python 路径(&amp;P)</translation>
    </message>
    <message>
        <source>Lines for the shell</source>
        <translation>用于 shell 的命令行</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Open a &amp;terminal there</source>
        <translation>在其中打开终端(&amp;T)</translation>
    </message>
    <message>
        <source>Every new terminal then starts with it. You see the change first.</source>
        <translation>之后每个新终端启动时都会启用它。您会先看到所做的更改。</translation>
    </message>
    <message>
        <source>Or type these &amp;lines yourself</source>
        <translation>或者自己输入这些命令(&amp;L)</translation>
    </message>
    <message>
        <source>Start using it</source>
        <translation>开始使用</translation>
    </message>
</context>
<context>
    <name>cw::VerifyPage</name>
    <message>
        <source>What to check</source>
        <translation>检查对象</translation>
    </message>
    <message>
        <source>Check &amp;again</source>
        <translation>重新检查(&amp;A)</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1，位于 %2</translation>
    </message>
    <message>
        <source>CUDA %1 in %2</source>
        <translation>%2 中的 CUDA %1</translation>
    </message>
    <message>
        <source>&amp;What was checked</source>
        <translation>检查了哪些项目(&amp;W)</translation>
    </message>
    <message>
        <source>Testing the GPU. This takes up to half a minute…</source>
        <translation>正在测试 GPU，最多需要半分钟…</translation>
    </message>
    <message>
        <source>Every new terminal now starts with it.</source>
        <translation>现在每个新终端启动时都会启用它。</translation>
    </message>
</context>
<context>
    <name>cw::VersionBox</name>
    <message>
        <source>Recommended</source>
        <translation>推荐</translation>
    </message>
</context>
<context>
    <name>cw::VersionsPage</name>
    <message>
        <source>Why the&amp;se versions</source>
        <translation>为何选择这些版本(&amp;S)</translation>
    </message>
    <message>
        <source>Choose other &amp;versions, or another folder</source>
        <translation>选择其他版本或目录(&amp;V)</translation>
    </message>
    <message>
        <source>Looking into %1…</source>
        <translation>正在查看 %1…</translation>
    </message>
    <message>
        <source>&amp;Go on without it</source>
        <translation>不使用它并继续(&amp;G)</translation>
    </message>
    <message>
        <source>Looking up the releases on offer…</source>
        <translation>正在查询可用版本…</translation>
    </message>
    <message>
        <source>There is nothing for the wizard to install.</source>
        <translation>没有需要向导安装的内容。</translation>
    </message>
    <message>
        <source>Go on to check what is here.</source>
        <translation>继续下一步，检查现有内容。</translation>
    </message>
    <message>
        <source>Use a &amp;mirror…</source>
        <translation>使用镜像源(&amp;M)…</translation>
    </message>
    <message>
        <source>The address of the mirror:</source>
        <translation>镜像源地址：</translation>
    </message>
    <message>
        <source>Use a bund&amp;le…</source>
        <translation>使用离线包(&amp;L)…</translation>
    </message>
    <message>
        <source>Add nvcc too, to build extensions</source>
        <translation>同时安装 nvcc，用于构建扩展</translation>
    </message>
    <message>
        <source>What the project asks for</source>
        <translation>项目的要求</translation>
    </message>
    <message>
        <source>What you will get</source>
        <translation>您将得到什么</translation>
    </message>
    <message>
        <source>Use &amp;the nearest versions</source>
        <translation>使用最接近的版本(&amp;T)</translation>
    </message>
    <message>
        <source>Choose the versions myself</source>
        <translation>自己选择版本</translation>
    </message>
    <message>
        <source>Choose something else</source>
        <translation>选择其他内容</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>下一步(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Accept and continue</source>
        <translation>接受并继续(&amp;N)</translation>
    </message>
    <message>
        <source>The nearest versions that fit</source>
        <translation>最接近的兼容版本</translation>
    </message>
    <message>
        <source>Also for Docker and Podman</source>
        <translation>也用于 Docker 和 Podman</translation>
    </message>
</context>
<context>
    <name>cw::WatchCard</name>
    <message>
        <source>Tell me when an update needs a restart or a repair</source>
        <translation>更新后需要重启或修复时通知我</translation>
    </message>
    <message>
        <source>Keep unattended upgrades off the driver</source>
        <translation>不让自动更新更改驱动</translation>
    </message>
    <message>
        <source>Its security fixes then come only when you update it yourself.</source>
        <translation>此后只有您自行更新驱动时，它才会获得安全修复。</translation>
    </message>
    <message>
        <source>Keep it working</source>
        <translation>保持正常运行</translation>
    </message>
</context>
<context>
    <name>cw::WelcomePage</name>
    <message>
        <source>CUDA &amp;development</source>
        <translation>CUDA 开发(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Manage what is installed</source>
        <translation>管理已安装的内容(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Check this machine</source>
        <translation>检查本机(&amp;C)</translation>
    </message>
    <message>
        <source>A &amp;project</source>
        <translation>项目(&amp;P)</translation>
    </message>
    <message>
        <source>What do you want to run?</source>
        <translation>您想运行什么？</translation>
    </message>
    <message>
        <source>Or an application:</source>
        <translation>或者一个应用：</translation>
    </message>
    <message>
        <source>You see every command before it runs. Nothing changes until you press Run.</source>
        <translation>每条命令运行前您都能看到。点击“运行”之前不会有任何更改。</translation>
    </message>
    <message>
        <source>Choose its folder, or drop it here</source>
        <translation>选择其文件夹，或拖放到这里</translation>
    </message>
    <message>
        <source>nvcc, the libraries and cuDNN</source>
        <translation>nvcc、各种库和 cuDNN</translation>
    </message>
    <message>
        <source>A specific &amp;version</source>
        <translation>指定版本(&amp;V)</translation>
    </message>
    <message>
        <source>You pick CUDA and cuDNN</source>
        <translation>由您选择 CUDA 和 cuDNN</translation>
    </message>
    <message>
        <source>In its own environment</source>
        <translation>装入独立的环境</translation>
    </message>
    <message>
        <source>C&amp;ontainers</source>
        <translation>容器(&amp;R)</translation>
    </message>
    <message>
        <source>The GPU in Docker and Podman</source>
        <translation>在 Docker 和 Podman 中使用 GPU</translation>
    </message>
</context>
<context>
    <name>cw::WishForm</name>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Add the samples, up to CUDA 11.5</source>
        <translation>添加示例（限 CUDA 11.5 及更早版本）</translation>
    </message>
    <message>
        <source>Leave the static libraries out, to save space</source>
        <translation>不安装静态库，以节省空间</translation>
    </message>
    <message>
        <source>Swap a rolling cuda package for a pinned one</source>
        <translation>将滚动更新的 cuda 软件包换成锁定版本</translation>
    </message>
    <message>
        <source>As a last resort, patch the toolkit&apos;s headers</source>
        <translation>作为最后手段，修补工具包的头文件</translation>
    </message>
    <message>
        <source>Build TensorFlow from source, which takes hours</source>
        <translation>从源码构建 TensorFlow（需要数小时）</translation>
    </message>
    <message>
        <source>Minimal: compiler, runtime and what cuDNN needs</source>
        <translation>最小：编译器、运行时及 cuDNN 所需组件</translation>
    </message>
    <message>
        <source>Standard: all libraries</source>
        <translation>标准：所有库</translation>
    </message>
    <message>
        <source>Full: profilers too</source>
        <translation>完整：另含性能分析工具</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>推荐</translation>
    </message>
    <message>
        <source>Leave it as it is</source>
        <translation>保持不变</translation>
    </message>
    <message>
        <source>From the distribution</source>
        <translation>来自发行版</translation>
    </message>
    <message>
        <source>From NVIDIA&apos;s repository</source>
        <translation>来自 NVIDIA 的软件仓库</translation>
    </message>
    <message>
        <source>From NVIDIA&apos;s .run file, in text mode</source>
        <translation>来自 NVIDIA 的 .run 文件（文本模式）</translation>
    </message>
    <message>
        <source>From NVIDIA&apos;s archives</source>
        <translation>来自 NVIDIA 的压缩包</translation>
    </message>
    <message>
        <source>From packages</source>
        <translation>来自软件包</translation>
    </message>
    <message>
        <source>From NVIDIA&apos;s runfile</source>
        <translation>来自 NVIDIA 的 runfile</translation>
    </message>
    <message>
        <source>From conda-forge, into an environment</source>
        <translation>来自 conda-forge，安装到环境中</translation>
    </message>
    <message>
        <source>A new environment</source>
        <translation>新建环境</translation>
    </message>
    <message>
        <source>Use mine…</source>
        <translation>使用现有环境…</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Frame&amp;work</source>
        <translation>框架(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Environment</source>
        <translation>环境(&amp;E)</translation>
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
        <translation>自备文件(&amp;I)</translation>
    </message>
    <message>
        <source>Com&amp;ponents</source>
        <translation>组件(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>目录(&amp;F)</translation>
    </message>
    <message>
        <source>GP&amp;U</source>
        <translation>GP&amp;U</translation>
    </message>
    <message>
        <source>D&amp;river</source>
        <translation>驱动(&amp;R)</translation>
    </message>
    <message>
        <source>Driver branc&amp;h</source>
        <translation>驱动分支(&amp;H)</translation>
    </message>
    <message>
        <source>Drop a cuDNN archive or a runfile here.</source>
        <translation>将 cuDNN 压缩包或 runfile 拖放到此处。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Do not use</source>
        <translation>不使用</translation>
    </message>
    <message>
        <source>cuDNN archives and runfiles (*.tar.xz *.tgz *.tar.gz *.solitairetheme8 *.run cuda_*)</source>
        <translation>cuDNN 压缩包和 runfile (*.tar.xz *.tgz *.tar.gz *.solitairetheme8 *.run cuda_*)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Tool&amp;kit</source>
        <translation>工具包(&amp;K)</translation>
    </message>
    <message>
        <source>Get a fitting g++ if nvcc needs one</source>
        <translation>nvcc 需要时获取合适的 g++</translation>
    </message>
    <message>
        <source>Run a runfile even if no published checksum vouches for it</source>
        <translation>即使没有已发布的校验和也运行 runfile</translation>
    </message>
    <message>
        <source>Register it as a Jupyter kernel</source>
        <translation>注册为 Jupyter 内核</translation>
    </message>
    <message>
        <source>For example: pandas matplotlib</source>
        <translation>例如：pandas matplotlib</translation>
    </message>
    <message>
        <source>E&amp;xtra packages</source>
        <translation>额外软件包(&amp;X)</translation>
    </message>
</context>
<context>
    <name>cw::Wizard</name>
    <message>
        <source>Start &amp;over</source>
        <translation>重新开始(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>上一步(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>下一步(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Finish</source>
        <translation>完成(&amp;F)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The commands are still running.</source>
        <translation>命令仍在运行。</translation>
    </message>
    <message>
        <source>If you close the window they go on to the end, and roll back if one fails.</source>
        <translation>关闭窗口后，命令会继续运行到结束；如有命令失败则会回滚。</translation>
    </message>
    <message>
        <source>&amp;Wait</source>
        <translation>等待(&amp;W)</translation>
    </message>
    <message>
        <source>Close &amp;anyway</source>
        <translation>仍然关闭(&amp;A)</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
</context>
</TS>
