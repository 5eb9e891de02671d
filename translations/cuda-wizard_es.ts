<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>cw</name>
    <message>
        <source>Do you accept NVIDIA&apos;s terms?</source>
        <translation>¿Acepta los términos de NVIDIA?</translation>
    </message>
    <message>
        <source>Run this plan?</source>
        <translation>¿Ejecutar este plan?</translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>Descargando</translation>
    </message>
    <message>
        <source>Undoing: %1</source>
        <translation>Deshaciendo: %1</translation>
    </message>
    <message>
        <source>Running</source>
        <extracomment>A heading, above the steps of a plan as they are carried out.</extracomment>
        <translation>En curso</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>Hecho: %1</translation>
    </message>
    <message>
        <source>The one-time password is %1.</source>
        <translation>La contraseña de un solo uso es %1.</translation>
    </message>
    <message>
        <source>The one-time password is in %1.</source>
        <translation>La contraseña de un solo uso está en %1.</translation>
    </message>
    <message>
        <source>Restart the machine when you are ready.</source>
        <translation>Reinicie el equipo cuando le convenga.</translation>
    </message>
    <message>
        <source>Then run: cuda-wizard resume</source>
        <translation>Después ejecute: cuda-wizard resume</translation>
    </message>
    <message>
        <source>Verifying</source>
        <translation>Verificando</translation>
    </message>
    <message>
        <source>Nothing is left.</source>
        <translation>No queda nada.</translation>
    </message>
    <message>
        <source>See what is installed with: cuda-wizard list</source>
        <translation>Vea lo que está instalado con: cuda-wizard list</translation>
    </message>
    <message>
        <source>No run is waiting to be resumed.</source>
        <translation>No hay ninguna ejecución pendiente de reanudar.</translation>
    </message>
    <message>
        <source>No such CUDA Toolkit was found.</source>
        <translation>No se encontró ese CUDA Toolkit.</translation>
    </message>
    <message>
        <source>What the doctor finds</source>
        <translation>Resultados del diagnóstico</translation>
    </message>
    <message>
        <source>Show the GPUs, the driver, the system and what is installed.</source>
        <translation>Muestra las GPU, el controlador, el sistema y lo que está instalado.</translation>
    </message>
    <message>
        <source>The newest PyTorch that fits this machine.</source>
        <translation>El PyTorch más reciente compatible con este equipo.</translation>
    </message>
    <message>
        <source>Show the downloads and commands that install would run.</source>
        <translation>Muestra las descargas y los comandos que ejecutaría install.</translation>
    </message>
    <message>
        <source>Read what would be done. Nothing changes.</source>
        <translation>Vea lo que se haría. No se cambia nada.</translation>
    </message>
    <message>
        <source>Install TensorFlow from source, and keep its wheel. This takes hours.</source>
        <translation>Instala TensorFlow desde el código fuente y conserva su wheel. Tarda horas.</translation>
    </message>
    <message>
        <source>Go back to the old toolkit after an upgrade.</source>
        <translation>Vuelve al toolkit anterior tras una actualización.</translation>
    </message>
    <message>
        <source>Check what was installed last, or the default toolkit.</source>
        <translation>Comprueba lo último que se instaló, o el toolkit predeterminado.</translation>
    </message>
    <message>
        <source>Find why the GPU does not work, and show which libraries are loaded.</source>
        <translation>Averigua por qué no funciona la GPU y muestra qué bibliotecas se cargan.</translation>
    </message>
    <message>
        <source>Print the lines that make a shell use a toolkit or an environment.</source>
        <translation>Imprime las líneas que hacen que un shell use un toolkit o un entorno.</translation>
    </message>
    <message>
        <source>You see the commands first.</source>
        <translation>Antes verá los comandos.</translation>
    </message>
    <message>
        <source>Keep at most 5 GB.</source>
        <translation>Guarda 5 GB como máximo.</translation>
    </message>
    <message>
        <source>Print the manual page, for man.</source>
        <translation>Imprime la página de manual, para man.</translation>
    </message>
    <message>
        <source>Nothing was changed. To say yes beforehand, add %1.</source>
        <translation>No se cambió nada. Para responder que sí de antemano, añada %1.</translation>
    </message>
    <message>
        <source>y</source>
        <extracomment>The first letter of &quot;yes&quot;, which is also the answer.</extracomment>
        <translation>s</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>No se cambió nada.</translation>
    </message>
    <message>
        <source>Installs, checks and removes the NVIDIA driver, the CUDA Toolkit, cuDNN and frameworks. With no command it opens its window.</source>
        <translation>Instala, comprueba y elimina el controlador de NVIDIA, el CUDA Toolkit, cuDNN y frameworks. Sin comando, abre su ventana.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>Usage: cuda-wizard %1 [options]</source>
        <translation>Uso: cuda-wizard %1 [opciones]</translation>
    </message>
    <message>
        <source>Usage: cuda-wizard [command] [options]</source>
        <translation>Uso: cuda-wizard [comando] [opciones]</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>For a command&apos;s own options and examples: cuda-wizard COMMAND --help</source>
        <translation>Para ver las opciones y los ejemplos de un comando: cuda-wizard COMMAND --help</translation>
    </message>
    <message>
        <source>Give --root or --machine, not both.</source>
        <translation>Indique --root o --machine, pero no ambas.</translation>
    </message>
    <message>
        <source>--%1 was given an empty value.</source>
        <translation>Se dio un valor vacío a --%1.</translation>
    </message>
    <message>
        <source>a number of gigabytes such as 10</source>
        <translation>un número de gigabytes, como 10</translation>
    </message>
    <message>
        <source>The cuDNN version, or none.</source>
        <translation>La versión de cuDNN, o none.</translation>
    </message>
    <message>
        <source>Where the toolkit comes from: archives (the default), packages, runfile or conda.</source>
        <translation>De dónde procede el toolkit: archives (predeterminado), packages, runfile o conda.</translation>
    </message>
    <message>
        <source>As a last resort, edit the toolkit&apos;s headers for a compiler or glibc that is too new.</source>
        <translation>Como último recurso, edita las cabeceras del toolkit si el compilador o glibc son demasiado recientes.</translation>
    </message>
    <message>
        <source>Leave the driver as it is.</source>
        <translation>Deja el controlador como está.</translation>
    </message>
    <message>
        <source>Install, upgrade or uninstall the driver.</source>
        <translation>Instala, actualiza o desinstala el controlador.</translation>
    </message>
    <message>
        <source>The driver&apos;s branch, such as 580.</source>
        <translation>La rama del controlador, como 580.</translation>
    </message>
    <message>
        <source>Where the driver comes from: distro, nvidia or runfile.</source>
        <translation>De dónde procede el controlador: distro, nvidia o runfile.</translation>
    </message>
    <message>
        <source>How much of the toolkit: minimal, standard (the default) or full.</source>
        <translation>Qué parte del toolkit: minimal, standard (predeterminado) o full.</translation>
    </message>
    <message>
        <source>Run the plan without asking.</source>
        <translation>Ejecuta el plan sin preguntar.</translation>
    </message>
    <message>
        <source>Accept NVIDIA&apos;s licences without being asked.</source>
        <translation>Acepta las licencias de NVIDIA sin preguntar.</translation>
    </message>
    <message>
        <source>Do not run verify after an install.</source>
        <translation>No ejecuta verify tras una instalación.</translation>
    </message>
    <message>
        <source>With plan: print a shell script that stands alone. With repair-wsl: print the repair for Windows.</source>
        <translation>Con plan: imprime un script de shell independiente. Con repair-wsl: imprime la reparación para Windows.</translation>
    </message>
    <message>
        <source>With doctor or verify: print a report to attach to a post, as markdown or json. With export: stack (the default), dockerfile or ansible.</source>
        <translation>Con doctor o verify: imprime un informe para adjuntarlo a una publicación, como markdown o json. Con export: stack (predeterminado), dockerfile o ansible.</translation>
    </message>
    <message>
        <source>With cache: delete the downloads.</source>
        <translation>Con cache: borra las descargas.</translation>
    </message>
    <message>
        <source>Look at this folder as if it were /. Changes nothing.</source>
        <translation>Examina esta carpeta como si fuera /. No cambia nada.</translation>
    </message>
    <message>
        <source>Print one JSON object, on failure too.</source>
        <translation>Imprime un único objeto JSON, también en caso de fallo.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Muestra la versión.</translation>
    </message>
    <message>
        <source>size unknown</source>
        <translation>tamaño desconocido</translation>
    </message>
    <message>
        <source>Downloads (%1, and %2 from the cache)</source>
        <translation>Descargas (%1, y %2 de la caché)</translation>
    </message>
    <message>
        <source>Downloads (%1)</source>
        <translation>Descargas (%1)</translation>
    </message>
    <message>
        <source>in the cache</source>
        <translation>en la caché</translation>
    </message>
    <message>
        <source>undo: %1</source>
        <translation>para deshacer: %1</translation>
    </message>
    <message>
        <source>if it fails: %1</source>
        <translation>si falla: %1</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Esto no se puede deshacer.</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Capa</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>Recomendado</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Por qué</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Advertencias</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>Solución: %1</translation>
    </message>
    <message>
        <source>CUDA versions</source>
        <translation>Versiones de CUDA</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>No such framework or environment was found.</source>
        <translation>No se encontró ese framework o entorno.</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>Este equipo</translation>
    </message>
    <message>
        <source>No NVIDIA driver, CUDA Toolkit, cuDNN or framework was found.</source>
        <translation>No se encontró ningún controlador de NVIDIA, CUDA Toolkit, cuDNN ni framework.</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation>No existe el comando &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>See: cuda-wizard --help</source>
        <translation>Consulte: cuda-wizard --help</translation>
    </message>
    <message>
        <source>--%1 takes %2, not &quot;%3&quot;.</source>
        <translation>--%1 admite %2, no &quot;%3&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not expected after %2.</source>
        <translation>No se esperaba &quot;%1&quot; después de %2.</translation>
    </message>
    <message>
        <source>Only cache takes --clear and --limit.</source>
        <translation>Solo cache admite --clear y --limit.</translation>
    </message>
    <message>
        <source>Only uninstall takes --all.</source>
        <translation>Solo uninstall admite --all.</translation>
    </message>
    <message>
        <source>%1 does not take --%2.</source>
        <translation>%1 no admite --%2.</translation>
    </message>
    <message>
        <source>Only doctor, verify and export take --format.</source>
        <translation>Solo doctor, verify y export admiten --format.</translation>
    </message>
    <message>
        <source>Only plan and repair-wsl take --script.</source>
        <translation>Solo plan y repair-wsl admiten --script.</translation>
    </message>
    <message>
        <source>--no-driver contradicts another option.</source>
        <translation>--no-driver contradice otra opción.</translation>
    </message>
    <message>
        <source>--file and --cudnn none contradict each other.</source>
        <translation>--file y --cudnn none se contradicen.</translation>
    </message>
    <message>
        <source>an http, https or file address</source>
        <translation>una dirección http, https o file</translation>
    </message>
    <message>
        <source>The path of --python has a line break or another control character in it.</source>
        <translation>La ruta de --python contiene un salto de línea u otro carácter de control.</translation>
    </message>
    <message>
        <source>Only TensorFlow can be built from source, and not by the conda route.</source>
        <translation>Solo TensorFlow se puede compilar desde el código fuente, y no por la vía conda.</translation>
    </message>
    <message>
        <source>a version such as 12.9</source>
        <translation>una versión, como 12.9</translation>
    </message>
    <message>
        <source>a version such as 9.10, or none</source>
        <translation>una versión, como 9.10, o none</translation>
    </message>
    <message>
        <source>a number such as 580</source>
        <translation>un número, como 580</translation>
    </message>
    <message>
        <source>Pass &quot;-ccbin %1&quot; to nvcc.</source>
        <translation>Pase &quot;-ccbin %1&quot; a nvcc.</translation>
    </message>
    <message>
        <source>CUDA %1 needs gcc %2 or older, and the default here is %3.</source>
        <translation>CUDA %1 necesita gcc %2 o anterior, y el predeterminado aquí es %3.</translation>
    </message>
    <message>
        <source>CUDA %1 needs glibc %2, and this system has %3. Use a container with a newer system.</source>
        <translation>CUDA %1 necesita glibc %2, y este sistema tiene %3. Use un contenedor con un sistema más reciente.</translation>
    </message>
    <message>
        <source>The headers of CUDA %1 clash with those of glibc %2, so crt/math_functions.h is patched.</source>
        <translation>Las cabeceras de CUDA %1 chocan con las de glibc %2, así que se parchea crt/math_functions.h.</translation>
    </message>
    <message>
        <source>The headers of CUDA %1 clash with those of glibc %2, so nvcc may fail here; prebuilt programs still run. Compile in a container, or against a sysroot, with glibc %3 or older.</source>
        <translation>Las cabeceras de CUDA %1 chocan con las de glibc %2, así que nvcc puede fallar aquí; los programas ya compilados sí funcionan. Compile en un contenedor, o contra un sysroot, con glibc %3 o anterior.</translation>
    </message>
    <message>
        <source>Or let the wizard patch the header (--patch-headers).</source>
        <translation>O deje que el asistente parchee la cabecera (--patch-headers).</translation>
    </message>
    <message>
        <source>from source</source>
        <translation>desde el código fuente</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Sin cambios</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>Conservar %1</translation>
    </message>
    <message>
        <source>Install %1, %2</source>
        <translation>Instalar %1, %2</translation>
    </message>
    <message>
        <source>Replace with %1, %2</source>
        <translation>Reemplazar por %1, %2</translation>
    </message>
    <message>
        <source>Keep %1 in %2</source>
        <translation>Conservar %1 en %2</translation>
    </message>
    <message>
        <source>Install %1 into %2</source>
        <translation>Instalar %1 en %2</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Controlador</translation>
    </message>
    <message>
        <source>Install %1 as packages</source>
        <translation>Instalar %1 como paquetes</translation>
    </message>
    <message>
        <source>Framework</source>
        <translation>Framework</translation>
    </message>
    <message>
        <source>Keep %1 on Python %2</source>
        <translation>Conservar %1 con Python %2</translation>
    </message>
    <message>
        <source>%1 on Python %2</source>
        <translation>%1 con Python %2</translation>
    </message>
    <message>
        <source>The %1 needs driver %2, which is too old for any CUDA from 8.0 on.</source>
        <translation>La %1 necesita el controlador %2, que es demasiado antiguo para cualquier CUDA desde 8.0.</translation>
    </message>
    <message>
        <source>Driver %1 does not support the %2.</source>
        <translation>El controlador %1 no admite la %2.</translation>
    </message>
    <message>
        <source>The %1 needs the %2, which the installed driver does not have.</source>
        <translation>La %1 necesita el %2, que el controlador instalado no tiene.</translation>
    </message>
    <message>
        <source>%1 is built from source, as you asked.</source>
        <translation>%1 se compila desde el código fuente, como usted pidió.</translation>
    </message>
    <message>
        <source>%1 (%2) is the newest build that fits.</source>
        <translation>%1 (%2) es la compilación compatible más reciente.</translation>
    </message>
    <message>
        <source>The %1 %2 in %3 is not used, and stays as it is.</source>
        <translation>El %1 %2 de %3 no se usa, y queda como está.</translation>
    </message>
    <message>
        <source>It gets an environment of its own, and %1 stays as it is. The wheel is kept, so you can install it there too.</source>
        <translation>Tendrá un entorno propio, y %1 queda como está. El wheel se conserva, para que usted pueda instalarlo también allí.</translation>
    </message>
    <message>
        <source>conda-forge has no build of %1 for CUDA %2.</source>
        <translation>conda-forge no tiene ninguna compilación de %1 para CUDA %2.</translation>
    </message>
    <message>
        <source>conda-forge has no build of %1 for CUDA.</source>
        <translation>conda-forge no tiene ninguna compilación de %1 para CUDA.</translation>
    </message>
    <message>
        <source>There is no build of %1 for CUDA %2.</source>
        <translation>No existe ninguna compilación de %1 para CUDA %2.</translation>
    </message>
    <message>
        <source>The wizard knows no %1.</source>
        <translation>El asistente no conoce %1.</translation>
    </message>
    <message>
        <source>No CUDA that the wizard knows can compile for the %1.</source>
        <translation>Ningún CUDA que el asistente conozca puede compilar para la %1.</translation>
    </message>
    <message>
        <source>CUDA %1 cannot compile for the %2. The newest that can is %3.</source>
        <translation>CUDA %1 no puede compilar para la %2. La versión más reciente que puede es %3.</translation>
    </message>
    <message>
        <source>CUDA %1 cannot compile for the %2. The oldest that can is %3.</source>
        <translation>CUDA %1 no puede compilar para la %2. La versión más antigua que puede es %3.</translation>
    </message>
    <message>
        <source>CUDA %1 needs driver %2 or later, and the last driver for this hardware is %3.</source>
        <translation>CUDA %1 necesita el controlador %2 o posterior, y el último controlador para este hardware es el %3.</translation>
    </message>
    <message>
        <source>%1 cannot be built for the %2.</source>
        <translation>%1 no se puede compilar para la %2.</translation>
    </message>
    <message>
        <source>The cuDNN %1 in %2 was not built for CUDA %3.</source>
        <translation>El cuDNN %1 de %2 no se compiló para CUDA %3.</translation>
    </message>
    <message>
        <source>conda-forge has no %1 for CUDA %2.</source>
        <translation>conda-forge no tiene %1 para CUDA %2.</translation>
    </message>
    <message>
        <source>%1 needs cuDNN %2, or a later %3.x.</source>
        <translation>%1 necesita cuDNN %2, o un %3.x posterior.</translation>
    </message>
    <message>
        <source>In that environment, run: pip install &quot;%1==%2.*&quot;</source>
        <translation>En ese entorno, ejecute: pip install &quot;%1==%2.*&quot;</translation>
    </message>
    <message>
        <source>The server has no CUDA %1, which %2 needs.</source>
        <translation>El servidor no tiene CUDA %1, que %2 necesita.</translation>
    </message>
    <message>
        <source>The driver is left alone, as you asked.</source>
        <translation>El controlador no se toca, como usted pidió.</translation>
    </message>
    <message>
        <source>Driver %1 with the %2 comes from your file.</source>
        <translation>El controlador %1 con el %2 procede de su archivo.</translation>
    </message>
    <message>
        <source>Driver %1 with the %2 comes from the distribution, which keeps it in step with the kernel.</source>
        <translation>El controlador %1 con el %2 procede de la distribución, que lo mantiene a la par del kernel.</translation>
    </message>
    <message>
        <source>Driver %1 with the %2 comes from NVIDIA&apos;s repository.</source>
        <translation>El controlador %1 con el %2 procede del repositorio de NVIDIA.</translation>
    </message>
    <message>
        <source>Driver %1 with the %2 comes from NVIDIA&apos;s own installer, which runs in text mode.</source>
        <translation>El controlador %1 con el %2 procede del instalador de NVIDIA, que se ejecuta en modo texto.</translation>
    </message>
    <message>
        <source>It is the last branch that supports the %1.</source>
        <translation>Es la última rama que admite la %1.</translation>
    </message>
    <message>
        <source>CUDA %1 is the newest that can compile for the %2.</source>
        <translation>CUDA %1 es la versión más reciente que puede compilar para la %2.</translation>
    </message>
    <message>
        <source>CUDA %1 is the newest that the driver fully supports: %2 needs driver %3.</source>
        <translation>CUDA %1 es la versión más reciente que el controlador admite por completo: %2 necesita el controlador %3.</translation>
    </message>
    <message>
        <source>CUDA %1 comes from your file.</source>
        <translation>CUDA %1 procede de su archivo.</translation>
    </message>
    <message>
        <source>It comes as the distribution&apos;s own package, %1.</source>
        <translation>Se instala como el paquete de la propia distribución, %1.</translation>
    </message>
    <message>
        <source>It comes from NVIDIA&apos;s archives.</source>
        <translation>Procede de los archivos comprimidos de NVIDIA.</translation>
    </message>
    <message>
        <source>cuDNN is left out, as you asked.</source>
        <translation>cuDNN se omite, como usted pidió.</translation>
    </message>
    <message>
        <source>conda-forge has no %1.</source>
        <translation>conda-forge no tiene %1.</translation>
    </message>
    <message>
        <source>The wizard knows no CUDA %1.</source>
        <translation>El asistente no conoce CUDA %1.</translation>
    </message>
    <message>
        <source>%1 needs CUDA %2.</source>
        <translation>%1 necesita CUDA %2.</translation>
    </message>
    <message>
        <source>A build from source cannot change that. The options are another release, NVIDIA&apos;s TensorFlow container, or the CPU.</source>
        <translation>Compilar desde el código fuente no cambia eso. Las opciones son otra versión, el contenedor de TensorFlow de NVIDIA o la CPU.</translation>
    </message>
    <message>
        <source>No NVIDIA GPU was found.</source>
        <translation>No se encontró ninguna GPU de NVIDIA.</translation>
    </message>
    <message>
        <source>You can still install a toolkit, to build programs for other machines.</source>
        <translation>Aun así puede instalar un toolkit, para compilar programas para otros equipos.</translation>
    </message>
    <message>
        <source>The installed NVIDIA driver has to be replaced.</source>
        <translation>Hay que reemplazar el controlador de NVIDIA instalado.</translation>
    </message>
    <message>
        <source>No NVIDIA driver is installed.</source>
        <translation>No hay ningún controlador de NVIDIA instalado.</translation>
    </message>
    <message>
        <source>The next page says which one the wizard will install.</source>
        <translation>La página siguiente indica cuál instalará el asistente.</translation>
    </message>
    <message>
        <source>Programs built with CUDA %1 will not run here until the driver is %2 or later.</source>
        <translation>Los programas compilados con CUDA %1 no funcionarán aquí hasta que el controlador sea el %2 o posterior.</translation>
    </message>
    <message>
        <source>Programs built with CUDA %1 in %2 will not run on driver %3.</source>
        <translation>Los programas compilados con el CUDA %1 de %2 no funcionarán con el controlador %3.</translation>
    </message>
    <message>
        <source>WSL2 shows no NVIDIA GPU. If the computer has one, install NVIDIA&apos;s driver in Windows.</source>
        <translation>WSL2 no muestra ninguna GPU de NVIDIA. Si el equipo tiene una, instale el controlador de NVIDIA en Windows.</translation>
    </message>
    <message>
        <source>%1 cannot be read.</source>
        <translation>No se puede leer %1.</translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation>No se puede escribir %1.</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1.</source>
        <translation>Supera el límite de %1.</translation>
    </message>
    <message>
        <source>It is not valid JSON: %1 in line %2.</source>
        <translation>No es JSON válido: %1 en la línea %2.</translation>
    </message>
    <message>
        <source>It does not hold a JSON object.</source>
        <translation>No contiene un objeto JSON.</translation>
    </message>
    <message>
        <source>%1 was not written by CUDA Wizard.</source>
        <translation>%1 no fue escrito por CUDA Wizard.</translation>
    </message>
    <message>
        <source>It has no format number.</source>
        <translation>No tiene número de formato.</translation>
    </message>
    <message>
        <source>%1 was written by a newer CUDA Wizard.</source>
        <translation>%1 fue escrito por un CUDA Wizard más reciente.</translation>
    </message>
    <message>
        <source>Use that version, or a later one.</source>
        <translation>Use esa versión o una posterior.</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>¿Quiso decir %1?</translation>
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
        <source>Wait for it to end, then try again.</source>
        <translation>Espere a que termine y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>The manifest %1 is damaged.</source>
        <translation>El manifiesto %1 está dañado.</translation>
    </message>
    <message>
        <source>It has no valid %1 for %2.</source>
        <translation>No tiene un valor válido de %1 para %2.</translation>
    </message>
    <message>
        <source>This release has no %1 for %2.</source>
        <translation>Esta versión no tiene %1 para %2.</translation>
    </message>
    <message>
        <source>Its manifest is %1.</source>
        <translation>Su manifiesto es %1.</translation>
    </message>
    <message>
        <source>Choose another release, or another mirror.</source>
        <translation>Elija otra versión u otra réplica.</translation>
    </message>
    <message>
        <source>Driver %1</source>
        <translation>Controlador %1</translation>
    </message>
    <message>
        <source>The mirror %1 is neither a folder nor an http or https address.</source>
        <translation>La réplica %1 no es una carpeta ni una dirección http o https.</translation>
    </message>
    <message>
        <source>Terminals that are open keep the old setting. Open a new one, or log in again.</source>
        <translation>Las terminales abiertas conservan el ajuste anterior. Abra una nueva, o vuelva a iniciar sesión.</translation>
    </message>
    <message>
        <source>No repository here has DKMS or the kernel&apos;s headers, which NVIDIA&apos;s installer needs.</source>
        <translation>Ningún repositorio de este sistema tiene DKMS o las cabeceras del kernel, que el instalador de NVIDIA necesita.</translation>
    </message>
    <message>
        <source>%1 could not be downloaded.</source>
        <translation>No se pudo descargar %1.</translation>
    </message>
    <message>
        <source>The server sent more than the %1 that were expected.</source>
        <translation>El servidor envió más de lo esperado (%1).</translation>
    </message>
    <message>
        <source>%1 cannot be deleted.</source>
        <translation>No se puede borrar %1.</translation>
    </message>
    <message>
        <source>%1 cannot be used as cuDNN.</source>
        <translation>%1 no se puede usar como cuDNN.</translation>
    </message>
    <message>
        <source>On NVIDIA&apos;s download page, choose the Linux tar archive: cudnn-….tar.xz or cudnn-….tgz.</source>
        <translation>En la página de descargas de NVIDIA, elija el archivo tar para Linux: cudnn-….tar.xz o cudnn-….tgz.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>No existe ese archivo.</translation>
    </message>
    <message>
        <source>It lacks cuDNN&apos;s headers or its Linux libraries.</source>
        <translation>Le faltan las cabeceras de cuDNN o sus bibliotecas para Linux.</translation>
    </message>
    <message>
        <source>%1 has the wrong checksum, so nothing was installed.</source>
        <translation>La suma de comprobación de %1 es incorrecta, así que no se instaló nada.</translation>
    </message>
    <message>
        <source>Its SHA-256 should be %1, but is %2.</source>
        <translation>Su SHA-256 debería ser %1, pero es %2.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>tiempo restante: %1</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En espera</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Comprobando</translation>
    </message>
    <message>
        <source>Unpacking</source>
        <translation>Extrayendo</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>Comprobado</translation>
    </message>
    <message>
        <source>Checked and unpacked</source>
        <translation>Comprobado y extraído</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Cancelado. No se cambió nada.</translation>
    </message>
    <message>
        <source>Use another mirror, or another network.</source>
        <translation>Use otra réplica u otra red.</translation>
    </message>
    <message>
        <source>The server&apos;s certificate is not trusted: %1</source>
        <translation>El certificado del servidor no es de confianza: %1</translation>
    </message>
    <message>
        <source>Set %1_proxy to http://USER:PASSWORD@HOST:PORT. In the password, write @ as %2.</source>
        <translation>Defina %1_proxy como http://USER:PASSWORD@HOST:PORT. En la contraseña, escriba @ como %2.</translation>
    </message>
    <message>
        <source>The server answered with status %1.</source>
        <translation>El servidor respondió con el estado %1.</translation>
    </message>
    <message>
        <source>Try again later, or use another mirror.</source>
        <translation>Vuelva a intentarlo más tarde, o use otra réplica.</translation>
    </message>
    <message>
        <source>The server sent nothing for %1.</source>
        <translation>El servidor no envió nada durante %1.</translation>
    </message>
    <message>
        <source>Check the network and any proxy, or use a mirror. What has been downloaded is kept.</source>
        <translation>Revise la red y el proxy, si lo hay, o use una réplica. Lo ya descargado se conserva.</translation>
    </message>
    <message>
        <source>%1 cannot be reached through the proxy %2: %3</source>
        <translation>No se puede acceder a %1 a través del proxy %2: %3</translation>
    </message>
    <message>
        <source>Check the network, and the address, user name and password in %1_proxy. Or use a mirror or a bundle.</source>
        <translation>Revise la red, y la dirección, el nombre de usuario y la contraseña en %1_proxy. O use una réplica o un paquete sin conexión.</translation>
    </message>
    <message>
        <source>%1 cannot be reached, so this machine may be offline: %2</source>
        <translation>No se puede acceder a %1, así que puede que este equipo no tenga conexión: %2</translation>
    </message>
    <message>
        <source>Open that address in a browser, sign in, and try again.</source>
        <translation>Abra esa dirección en un navegador, inicie sesión y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>The installed packages cannot be listed.</source>
        <translation>No se pueden enumerar los paquetes instalados.</translation>
    </message>
    <message>
        <source>The package lists cannot be fetched.</source>
        <translation>No se pueden obtener las listas de paquetes.</translation>
    </message>
    <message>
        <source>The package lists cannot be read.</source>
        <translation>No se pueden leer las listas de paquetes.</translation>
    </message>
    <message>
        <source>The package manager cannot make this change.</source>
        <translation>El gestor de paquetes no puede hacer este cambio.</translation>
    </message>
    <message>
        <source>Remove those other packages first, if you do not need them.</source>
        <translation>Elimine primero esos otros, si no los necesita.</translation>
    </message>
    <message>
        <source>It has an entry with the forbidden name %1.</source>
        <translation>Tiene una entrada con el nombre prohibido %1.</translation>
    </message>
    <message>
        <source>There is no manifest in %1.</source>
        <translation>No hay ningún manifiesto en %1.</translation>
    </message>
    <message>
        <source>%1 cannot be used as an installer.</source>
        <translation>%1 no se puede usar como instalador.</translation>
    </message>
    <message>
        <source>%1 is a patch.</source>
        <translation>%1 es un parche.</translation>
    </message>
    <message>
        <source>There is not enough free space for %1.</source>
        <translation>No hay suficiente espacio libre para %1.</translation>
    </message>
    <message>
        <source>About %1 are needed on %2, which has %3 free.</source>
        <translation>Se necesita un espacio aproximado de %1 en %2, cuyo espacio libre es de %3.</translation>
    </message>
    <message>
        <source>Free some space, choose fewer components or another folder, or point XDG_CACHE_HOME at a larger disk.</source>
        <translation>Libere espacio, elija menos componentes u otra carpeta, o apunte XDG_CACHE_HOME a un disco más grande.</translation>
    </message>
    <message>
        <source>Check who owns it, or point XDG_CACHE_HOME at another folder.</source>
        <translation>Compruebe quién es su propietario, o apunte XDG_CACHE_HOME a otra carpeta.</translation>
    </message>
    <message>
        <source>The downloaded archives are incomplete, so nothing was installed.</source>
        <translation>Los archivos comprimidos descargados están incompletos, así que no se instaló nada.</translation>
    </message>
    <message>
        <source>They lack %1.</source>
        <translation>Les falta %1.</translation>
    </message>
    <message>
        <source>It has a file that is larger than the limit of %1.</source>
        <translation>Contiene un archivo que supera el límite de %1.</translation>
    </message>
    <message>
        <source>Unpacked, it is larger than the limit of %1.</source>
        <translation>Una vez extraído, supera el límite de %1.</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 entries.</source>
        <translation>Supera el límite de %1 entradas.</translation>
    </message>
    <message>
        <source>%1 cannot be unpacked.</source>
        <translation>No se puede extraer %1.</translation>
    </message>
    <message>
        <source>It does not have everything in one top folder, as NVIDIA&apos;s archives do.</source>
        <translation>No lo tiene todo en una única carpeta principal, como los archivos comprimidos de NVIDIA.</translation>
    </message>
    <message>
        <source>Driver %1.</source>
        <translation>El controlador %1.</translation>
    </message>
    <message>
        <source>Driver %1, from NVIDIA&apos;s repository, which can be copied into the bundle as cuda/repos: %2.</source>
        <translation>El controlador %1, del repositorio de NVIDIA, que se puede copiar al paquete sin conexión como cuda/repos: %2.</translation>
    </message>
    <message>
        <source>Driver %1, from the distribution: %2.</source>
        <translation>El controlador %1, de la distribución: %2.</translation>
    </message>
    <message>
        <source>The packages %1.</source>
        <translation>Los paquetes %1.</translation>
    </message>
    <message>
        <source>g++, which nvcc compiles with.</source>
        <translation>g++, con el que compila nvcc.</translation>
    </message>
    <message>
        <source>zlib, which cuDNN loads.</source>
        <translation>zlib, que cuDNN carga.</translation>
    </message>
    <message>
        <source>Export a stack file, and have your own Dockerfile run: cuda-wizard install --stack FILE --yes --accept-licenses</source>
        <translation>Exporte un archivo stack y haga que su propio Dockerfile ejecute: cuda-wizard install --stack FILE --yes --accept-licenses</translation>
    </message>
    <message>
        <source>The mirror&apos;s user name and password are left out. Give them with: %1</source>
        <translation>Se omiten el nombre de usuario y la contraseña de la réplica. Indíquelos con: %1</translation>
    </message>
    <message>
        <source>a version such as 12.9.1</source>
        <translation>una versión, como 12.9.1</translation>
    </message>
    <message>
        <source>any, none, or a branch such as 580</source>
        <translation>any, none o una rama, como 580</translation>
    </message>
    <message>
        <source>It was written by a newer CUDA Wizard. Use that version, or a later one.</source>
        <translation>Fue escrito por un CUDA Wizard más reciente. Use esa versión o una posterior.</translation>
    </message>
    <message>
        <source>There is no key &quot;%1&quot;. The keys are %2 and %3COMPONENT.</source>
        <translation>No existe la clave &quot;%1&quot;. Las claves son %2 y %3COMPONENT.</translation>
    </message>
    <message>
        <source>%1 cannot be used as a stack file.</source>
        <translation>%1 no se puede usar como archivo stack.</translation>
    </message>
    <message>
        <source>%1 has an error in line %2: %3</source>
        <translation>%1 tiene un error en la línea %2: %3</translation>
    </message>
    <message>
        <source>It has no line for %1.</source>
        <translation>No tiene ninguna línea para %1.</translation>
    </message>
    <message>
        <source>The path is empty.</source>
        <translation>La ruta está vacía.</translation>
    </message>
    <message>
        <source>The path has a line break or another control character in it.</source>
        <translation>La ruta contiene un salto de línea u otro carácter de control.</translation>
    </message>
    <message>
        <source>%1 is a file.</source>
        <translation>%1 es un archivo.</translation>
    </message>
    <message>
        <source>%1 in %2 (%3). %4</source>
        <translation>%1 en %2 (%3). %4</translation>
    </message>
    <message>
        <source>%1, with a wheel that was built from source.</source>
        <translation>%1, con un wheel compilado desde el código fuente.</translation>
    </message>
    <message>
        <source>These packages: %1</source>
        <translation>Estos paquetes: %1</translation>
    </message>
    <message>
        <source>The wizard&apos;s log, %1.</source>
        <translation>El registro del asistente, %1.</translation>
    </message>
    <message>
        <source>not in the catalog, treated as new</source>
        <translation>no está en el catálogo, se trata como nueva</translation>
    </message>
    <message>
        <source>compute capability %1</source>
        <translation>capacidad de cómputo %1</translation>
    </message>
    <message>
        <source>in use by %1</source>
        <translation>en uso por %1</translation>
    </message>
    <message>
        <source>None found</source>
        <translation>No se encontró ninguno</translation>
    </message>
    <message>
        <source>from Windows</source>
        <translation>de Windows</translation>
    </message>
    <message>
        <source>not loaded</source>
        <translation>no cargado</translation>
    </message>
    <message>
        <source>but %1 is still loaded</source>
        <translation>pero %1 sigue cargado</translation>
    </message>
    <message>
        <source>Unknown Linux</source>
        <translation>Linux desconocido</translation>
    </message>
    <message>
        <source>in a container</source>
        <translation>en un contenedor</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (predeterminado)</translation>
    </message>
    <message>
        <source>open kernel module</source>
        <translation>módulo abierto del kernel</translation>
    </message>
    <message>
        <source>proprietary kernel module</source>
        <translation>módulo propietario del kernel</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Desconocido</translation>
    </message>
    <message>
        <source>No NVIDIA GPU found</source>
        <translation>No se encontró ninguna GPU de NVIDIA</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Sistema</translation>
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
        <translation>Activado</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Desactivado</translation>
    </message>
    <message>
        <source>Compilers</source>
        <translation>Compiladores</translation>
    </message>
    <message>
        <source>Free space</source>
        <translation>Espacio libre</translation>
    </message>
    <message>
        <source>%1 in %2 (default)</source>
        <translation>%1 en %2 (predeterminado)</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>Make one with: cuda-wizard detect --json</source>
        <translation>Cree uno con: cuda-wizard detect --json</translation>
    </message>
    <message>
        <source>It lacks &quot;gpus&quot; or &quot;system&quot;.</source>
        <translation>Le falta &quot;gpus&quot; o &quot;system&quot;.</translation>
    </message>
    <message>
        <source>The value of %1 is of the wrong type or form.</source>
        <translation>El valor de %1 tiene un tipo o formato incorrecto.</translation>
    </message>
    <message>
        <source>The package manager would change the driver, or remove other packages, so the wizard stops.</source>
        <translation>El gestor de paquetes cambiaría el controlador o eliminaría otros paquetes, así que el asistente se detiene.</translation>
    </message>
    <message>
        <source>Remove the driver&apos;s packages</source>
        <translation>Eliminar los paquetes del controlador</translation>
    </message>
    <message>
        <source>Remove the earlier driver with its own uninstaller</source>
        <translation>Eliminar el controlador anterior con su propio desinstalador</translation>
    </message>
    <message>
        <source>Get the system ready for NVIDIA&apos;s installer</source>
        <translation>Preparar el sistema para el instalador de NVIDIA</translation>
    </message>
    <message>
        <source>Run NVIDIA&apos;s installer for driver %1</source>
        <translation>Ejecutar el instalador de NVIDIA para el controlador %1</translation>
    </message>
    <message>
        <source>Delete the installer</source>
        <translation>Borrar el instalador</translation>
    </message>
    <message>
        <source>This machine has an NVSwitch. Install Fabric Manager of the driver&apos;s exact version afterwards.</source>
        <translation>Este equipo tiene un NVSwitch. Instale después Fabric Manager en la versión exacta del controlador.</translation>
    </message>
    <message>
        <source>Run this without --yes when you are at the machine.</source>
        <translation>Ejecute esto sin --yes cuando esté frente al equipo.</translation>
    </message>
    <message>
        <source>The wizard installs drivers only on x86_64 systems whose packages can be changed.</source>
        <translation>El asistente solo instala controladores en sistemas x86_64 cuyos paquetes se puedan cambiar.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s installer has to run in text mode, which the wizard arranges with GRUB and systemd. This system lacks one of them.</source>
        <translation>El instalador de NVIDIA debe ejecutarse en modo texto, lo que el asistente prepara con GRUB y systemd. A este sistema le falta uno de los dos.</translation>
    </message>
    <message>
        <source>Driver licence</source>
        <translation>Licencia del controlador</translation>
    </message>
    <message>
        <source>Enrol the module&apos;s key</source>
        <translation>Inscribir la clave del módulo</translation>
    </message>
    <message>
        <source>Have the environment use the toolkit in %1</source>
        <translation>Hacer que el entorno use el toolkit de %1</translation>
    </message>
    <message>
        <source>Put one of them on the PATH, or choose another route.</source>
        <translation>Ponga uno de ellos en el PATH, o elija otra vía.</translation>
    </message>
    <message>
        <source>Get Python %1 from conda-forge, for this environment alone</source>
        <translation>Obtener Python %1 de conda-forge, solo para este entorno</translation>
    </message>
    <message>
        <source>Create a folder for temporary files, which marks the environment as unfinished</source>
        <translation>Crear una carpeta para archivos temporales, que marca el entorno como incompleto</translation>
    </message>
    <message>
        <source>Delete the temporary files</source>
        <translation>Borrar los archivos temporales</translation>
    </message>
    <message>
        <source>Only %1 are free in %2, which may not be enough.</source>
        <translation>El espacio libre en %2 es de solo %1, y puede que no baste.</translation>
    </message>
    <message>
        <source>The wheel of an earlier build is in %1, so nothing is built. To build again, delete that folder.</source>
        <translation>El wheel de una compilación anterior está en %1, así que no se compila nada. Para volver a compilar, borre esa carpeta.</translation>
    </message>
    <message>
        <source>The wheel is kept in %1.</source>
        <translation>El wheel se conserva en %1.</translation>
    </message>
    <message>
        <source>Install that wheel</source>
        <translation>Instalar ese wheel</translation>
    </message>
    <message>
        <source>Install the Python packages that the build uses</source>
        <translation>Instalar los paquetes de Python que usa la compilación</translation>
    </message>
    <message>
        <source>Create the folder to build in</source>
        <translation>Crear la carpeta de compilación</translation>
    </message>
    <message>
        <source>Install Bazel %1, which this release needs, into that folder</source>
        <translation>Instalar en esa carpeta Bazel %1, que esta versión necesita</translation>
    </message>
    <message>
        <source>Build it, with as many jobs as the memory allows. This takes hours</source>
        <translation>Compilarlo, con tantas tareas como permita la memoria. Tarda horas</translation>
    </message>
    <message>
        <source>Pack the wheel</source>
        <translation>Empaquetar el wheel</translation>
    </message>
    <message>
        <source>Keep the wheel</source>
        <translation>Guardar el wheel</translation>
    </message>
    <message>
        <source>Delete the source and Bazel&apos;s files, now that the wheel is kept</source>
        <translation>Borrar el código fuente y los archivos de Bazel, una vez guardado el wheel</translation>
    </message>
    <message>
        <source>List the packages that are in %1 now</source>
        <translation>Enumerar los paquetes que hay ahora en %1</translation>
    </message>
    <message>
        <source>%1 has changed since the plan was made.</source>
        <translation>%1 cambió desde que se hizo el plan.</translation>
    </message>
    <message>
        <source>%1 is in the way. It was not expected to exist.</source>
        <translation>%1 estorba. No se esperaba que existiera.</translation>
    </message>
    <message>
        <source>Create the folder to install into</source>
        <translation>Crear la carpeta de instalación</translation>
    </message>
    <message>
        <source>Check that copy</source>
        <translation>Comprobar esa copia</translation>
    </message>
    <message>
        <source>Copy the checked files of %1, so that root owns them</source>
        <translation>Copiar los archivos comprobados de %1, para que pertenezcan a root</translation>
    </message>
    <message>
        <source>List every file, so that an uninstall removes these and no others</source>
        <translation>Enumerar todos los archivos, para que al desinstalar se eliminen solo estos</translation>
    </message>
    <message>
        <source>installed by the wizard</source>
        <translation>instalado por el asistente</translation>
    </message>
    <message>
        <source>from packages</source>
        <translation>de paquetes</translation>
    </message>
    <message>
        <source>from a runfile</source>
        <translation>de un runfile</translation>
    </message>
    <message>
        <source>copied by hand</source>
        <translation>copiado a mano</translation>
    </message>
    <message>
        <source>from a Python wheel</source>
        <translation>de un wheel de Python</translation>
    </message>
    <message>
        <source>from the host system</source>
        <translation>del sistema host</translation>
    </message>
    <message>
        <source>of unknown origin</source>
        <translation>de origen desconocido</translation>
    </message>
    <message>
        <source>default</source>
        <translation>predeterminado</translation>
    </message>
    <message>
        <source>files are missing</source>
        <translation>faltan archivos</translation>
    </message>
    <message>
        <source>can be upgraded to %1</source>
        <translation>se puede actualizar a %1</translation>
    </message>
    <message>
        <source>It belongs to a Python environment. Remove it with that environment&apos;s pip.</source>
        <translation>Pertenece a un entorno de Python. Elimínelo con el pip de ese entorno.</translation>
    </message>
    <message>
        <source>The toolkit in %1 is gone.</source>
        <translation>El toolkit de %1 ya no está.</translation>
    </message>
    <message>
        <source>driver %1</source>
        <translation>el controlador %1</translation>
    </message>
    <message>
        <source>Install %1 and %2</source>
        <translation>Instalar %1 y %2</translation>
    </message>
    <message>
        <source>Install %1</source>
        <translation>Instalar %1</translation>
    </message>
    <message>
        <source>Make %1 the default</source>
        <translation>Establecer %1 como predeterminado</translation>
    </message>
    <message>
        <source>Pin %1</source>
        <translation>Fijar %1</translation>
    </message>
    <message>
        <source>Have %1 use %2</source>
        <translation>Hacer que %1 use %2</translation>
    </message>
    <message>
        <source>Get %1 ready to compile</source>
        <translation>Preparar %1 para compilar</translation>
    </message>
    <message>
        <source>Nothing to install</source>
        <translation>Nada que instalar</translation>
    </message>
    <message>
        <source>Change the packages</source>
        <translation>Cambiar los paquetes</translation>
    </message>
    <message>
        <source>%1 is in %2 with fewer components.</source>
        <translation>%1 está en %2 con menos componentes.</translation>
    </message>
    <message>
        <source>%1 is a toolkit itself.</source>
        <translation>%1 es en sí un toolkit.</translation>
    </message>
    <message>
        <source>Choose %1.</source>
        <translation>Elija %1.</translation>
    </message>
    <message>
        <source>%1 is already in %2, and the wizard does not overwrite it.</source>
        <translation>%1 ya está en %2, y el asistente no lo sobrescribe.</translation>
    </message>
    <message>
        <source>Keep that version, or install into another folder.</source>
        <translation>Conserve esa versión, o instale en otra carpeta.</translation>
    </message>
    <message>
        <source>This plan installs no packages. The build needs git, pkg-config, zip, unzip, g++, patchelf, and the headers of zlib and Python.</source>
        <translation>Este plan no instala paquetes. La compilación necesita git, pkg-config, zip, unzip, g++, patchelf y las cabeceras de zlib y Python.</translation>
    </message>
    <message>
        <source>The toolkit is activated with the environment, and the machine&apos;s default stays as it is.</source>
        <translation>El toolkit se activa con el entorno, y el predeterminado del equipo no cambia.</translation>
    </message>
    <message>
        <source>The samples will be in %1. Copy that folder to build them.</source>
        <translation>Los ejemplos estarán en %1. Copie esa carpeta para compilarlos.</translation>
    </message>
    <message>
        <source>%1 (conda)</source>
        <translation>%1 (conda)</translation>
    </message>
    <message>
        <source>%1 (from source)</source>
        <translation>%1 (desde el código fuente)</translation>
    </message>
    <message>
        <source>The record %1 is damaged.</source>
        <translation>La ficha %1 está dañada.</translation>
    </message>
    <message>
        <source>It lacks a valid product, version or home.</source>
        <translation>Le falta un valor válido de product, version o home.</translation>
    </message>
    <message>
        <source>The package manager will remove: %1</source>
        <translation>El gestor de paquetes eliminará: %1</translation>
    </message>
    <message>
        <source>Trust NVIDIA&apos;s key for its repository</source>
        <translation>Confiar en la clave de NVIDIA para su repositorio</translation>
    </message>
    <message>
        <source>Add a repository that the packages come from</source>
        <translation>Añadir un repositorio del que proceden los paquetes</translation>
    </message>
    <message>
        <source>Update the package lists</source>
        <translation>Actualizar las listas de paquetes</translation>
    </message>
    <message>
        <source>Correct that line, use the mirror that the file was exported with, or export it again.</source>
        <translation>Corrija esa línea, use la réplica con la que se exportó el archivo, o vuelva a exportarlo.</translation>
    </message>
    <message>
        <source>The %1 in %2 is not the one that %3 pins.</source>
        <translation>El %1 de %2 no es el que fija %3.</translation>
    </message>
    <message>
        <source>Use the mirror that the file was exported with, or export it again.</source>
        <translation>Use la réplica con la que se exportó el archivo, o vuelva a exportarlo.</translation>
    </message>
    <message>
        <source>The mirror&apos;s %1 has the checksum %2.</source>
        <translation>El %1 de la réplica tiene la suma de comprobación %2.</translation>
    </message>
    <message>
        <source>CUDA Toolkit licence</source>
        <translation>Licencia del CUDA Toolkit</translation>
    </message>
    <message>
        <source>Some folders in %1 cannot be written to. Make them writable first.</source>
        <translation>No se puede escribir en algunas carpetas de %1. Deles primero permiso de escritura.</translation>
    </message>
    <message>
        <source>Delete its record</source>
        <translation>Borrar su ficha</translation>
    </message>
    <message>
        <source>Run the uninstaller that came with %1</source>
        <translation>Ejecutar el desinstalador que venía con %1</translation>
    </message>
    <message>
        <source>Delete the files yourself, then uninstall again. To keep them, delete the record %1.</source>
        <translation>Borre los archivos manualmente y vuelva a desinstalar. Para conservarlos, borre la ficha %1.</translation>
    </message>
    <message>
        <source>Delete the files of %1, which were copied by hand</source>
        <translation>Borrar los archivos de %1, que se copiaron a mano</translation>
    </message>
    <message>
        <source>Remove the packages, by their exact names</source>
        <translation>Eliminar los paquetes, por sus nombres exactos</translation>
    </message>
    <message>
        <source>Remove everything</source>
        <translation>Eliminar todo</translation>
    </message>
    <message>
        <source>Uninstall %1</source>
        <translation>Desinstalar %1</translation>
    </message>
    <message>
        <source>Delete the repositories, keys and settings that were added for them</source>
        <translation>Borrar los repositorios, las claves y los ajustes que se añadieron para ellos</translation>
    </message>
    <message>
        <source>Delete the downloads, the package lists, unfinished builds and past benchmarks</source>
        <translation>Borrar las descargas, las listas de paquetes, las compilaciones sin terminar y las pruebas de rendimiento anteriores</translation>
    </message>
    <message>
        <source>Replace the copy %1 by a link</source>
        <translation>Reemplazar la copia %1 por un enlace</translation>
    </message>
    <message>
        <source>Link %1 to %2</source>
        <translation>Enlazar %1 a %2</translation>
    </message>
    <message>
        <source>Put nvcc on every user&apos;s PATH from the next login</source>
        <translation>Poner nvcc en el PATH de todos los usuarios desde el próximo inicio de sesión</translation>
    </message>
    <message>
        <source>%1 stays, because it has been edited.</source>
        <translation>%1 se conserva, porque se ha editado.</translation>
    </message>
    <message>
        <source>Point nvcc at %1</source>
        <translation>Hacer que nvcc use %1</translation>
    </message>
    <message>
        <source>Make -allow-unsupported-compiler nvcc&apos;s default</source>
        <translation>Hacer que nvcc use -allow-unsupported-compiler de forma predeterminada</translation>
    </message>
    <message>
        <source>Move the headers and libraries of %1 into the toolkit</source>
        <translation>Mover las cabeceras y las bibliotecas de %1 al toolkit</translation>
    </message>
    <message>
        <source>Remove the emptied folders</source>
        <translation>Eliminar las carpetas que quedaron vacías</translation>
    </message>
    <message>
        <source>%1 is not a link, so it is left as it is.</source>
        <translation>%1 no es un enlace, así que se deja como está.</translation>
    </message>
    <message>
        <source>Remove the link to the default toolkit</source>
        <translation>Eliminar el enlace al toolkit predeterminado</translation>
    </message>
    <message>
        <source>%1 is the default already</source>
        <translation>%1 ya es el predeterminado</translation>
    </message>
    <message>
        <source>%1 cannot be made the default.</source>
        <translation>%1 no se puede establecer como predeterminado.</translation>
    </message>
    <message>
        <source>Unpack the Perl module that this installer no longer finds by itself</source>
        <translation>Extraer el módulo de Perl que este instalador ya no encuentra por sí solo</translation>
    </message>
    <message>
        <source>Delete the installer&apos;s folder</source>
        <translation>Borrar la carpeta del instalador</translation>
    </message>
    <message>
        <source>%1 belongs to another user, which crashes NVIDIA&apos;s installer. Delete it first.</source>
        <translation>%1 pertenece a otro usuario, lo que hace fallar al instalador de NVIDIA. Bórrelo primero.</translation>
    </message>
    <message>
        <source>Run NVIDIA&apos;s installer for the toolkit alone, without its driver</source>
        <translation>Ejecutar el instalador de NVIDIA solo para el toolkit, sin su controlador</translation>
    </message>
    <message>
        <source>Apply the patch %1</source>
        <translation>Aplicar el parche %1</translation>
    </message>
    <message>
        <source>Make its links relative</source>
        <translation>Hacer relativos sus enlaces</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s installer for CUDA %1 needs %2, which this system lacks.</source>
        <translation>El instalador de NVIDIA para CUDA %1 necesita %2, que falta en este sistema.</translation>
    </message>
    <message>
        <source>Put %1 in place</source>
        <translation>Colocar %1 en su lugar</translation>
    </message>
    <message>
        <source>Nothing to repair inside Linux</source>
        <translation>Nada que reparar dentro de Linux</translation>
    </message>
    <message>
        <source>Repair libcuda inside Linux</source>
        <translation>Reparar libcuda dentro de Linux</translation>
    </message>
    <message>
        <source>cuDNN needs zlib, which this system lacks. Install it with the package manager.</source>
        <translation>cuDNN necesita zlib, que falta en este sistema. Instálelo con el gestor de paquetes.</translation>
    </message>
    <message>
        <source>Pass</source>
        <extracomment>A column that says whether a convolution went forward or backward.</extracomment>
        <translation>Pasada</translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation>Prueba de rendimiento</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>Of the peak</source>
        <translation>Del pico</translation>
    </message>
    <message>
        <source>Report of CUDA Wizard %1</source>
        <translation>Informe de CUDA Wizard %1</translation>
    </message>
    <message>
        <source>The wizard cannot remove %1.</source>
        <translation>El asistente no puede eliminar %1.</translation>
    </message>
    <message>
        <source>Nothing to remove</source>
        <translation>Nada que eliminar</translation>
    </message>
    <message>
        <source>Secure Boot has to be told to trust the module. A blue screen comes up before Linux starts: press a key, choose Enroll MOK, Continue and Yes, type the one-time password, and choose Reboot. Write the password down now.</source>
        <translation>Hay que indicar a Secure Boot que confíe en el módulo. Antes de que arranque Linux aparecerá una pantalla azul: presione una tecla, elija Enroll MOK, Continue y Yes, escriba la contraseña de un solo uso y elija Reboot. Anote la contraseña ahora.</translation>
    </message>
    <message>
        <source>The full log is %1.</source>
        <translation>El registro completo está en %1.</translation>
    </message>
    <message>
        <source>Repair that file, or move it away to make the wizard forget what it recorded.</source>
        <translation>Repare ese archivo, o muévalo a otro lugar para que el asistente olvide lo que anotó en él.</translation>
    </message>
    <message>
        <source>Leave that option out to work on this machine.</source>
        <translation>Omita esa opción para trabajar en este equipo.</translation>
    </message>
    <message>
        <source>The driver change that is waiting for a restart</source>
        <translation>El cambio de controlador pendiente de un reinicio</translation>
    </message>
    <message>
        <source>A driver change is waiting for a restart.</source>
        <translation>Hay un cambio de controlador pendiente de un reinicio.</translation>
    </message>
    <message>
        <source>nvcc is on the PATH from your next login.</source>
        <translation>nvcc estará en el PATH desde su próximo inicio de sesión.</translation>
    </message>
    <message>
        <source>%1 is not a folder.</source>
        <translation>%1 no es una carpeta.</translation>
    </message>
    <message>
        <source>Undo the last change</source>
        <translation>Deshacer el último cambio</translation>
    </message>
    <message>
        <source>There is nothing to undo: the wizard has made no change here.</source>
        <translation>No hay nada que deshacer: el asistente no ha hecho ningún cambio aquí.</translation>
    </message>
    <message>
        <source>Install again instead. Downloads that are still in the cache are not fetched again.</source>
        <translation>En su lugar, vuelva a instalar. Lo que siga en la caché no se descarga de nuevo.</translation>
    </message>
    <message>
        <source>The last change was made in %1, not in %2.</source>
        <translation>El último cambio se hizo en %1, no en %2.</translation>
    </message>
    <message>
        <source>The driver that is loaded now stays in use until the next restart. Restart soon afterwards.</source>
        <translation>El controlador cargado ahora sigue en uso hasta el próximo reinicio. Reinicie poco después.</translation>
    </message>
    <message>
        <source>There is no driver to upgrade.</source>
        <translation>No hay ningún controlador que actualizar.</translation>
    </message>
    <message>
        <source>There is no toolkit in %1 to upgrade.</source>
        <translation>No hay ningún toolkit que actualizar en %1.</translation>
    </message>
    <message>
        <source>CUDA %1 cannot compile for the %2.</source>
        <translation>CUDA %1 no puede compilar para la %2.</translation>
    </message>
    <message>
        <source>No temporary file can be written in %1.</source>
        <translation>No se puede escribir ningún archivo temporal en %1.</translation>
    </message>
    <message>
        <source>nvcc hung, and was stopped.</source>
        <translation>nvcc dejó de responder, y fue detenido.</translation>
    </message>
    <message>
        <source>nvcc could not build a kernel: %1</source>
        <translation>nvcc no pudo compilar un kernel: %1</translation>
    </message>
    <message>
        <source>nvcc built a kernel for its default GPU.</source>
        <translation>nvcc compiló un kernel para su GPU predeterminada.</translation>
    </message>
    <message>
        <source>nvcc built a kernel for %1.</source>
        <translation>nvcc compiló un kernel para %1.</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Advertencia</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Nothing was found that keeps the GPU from working.</source>
        <translation>No se encontró nada que impida funcionar a la GPU.</translation>
    </message>
    <message>
        <source>No error was found, but not everything could be checked.</source>
        <translation>No se encontró ningún error, pero no se pudo comprobar todo.</translation>
    </message>
    <message>
        <source>That folder belongs to the program that loads it.</source>
        <translation>Esa carpeta es la del propio programa que la usa.</translation>
    </message>
    <message>
        <source>It is the first on the PATH.</source>
        <translation>Es el primero en el PATH.</translation>
    </message>
    <message>
        <source>a new terminal</source>
        <translation>una terminal nueva</translation>
    </message>
    <message>
        <source>this session</source>
        <translation>esta sesión</translation>
    </message>
    <message>
        <source>Toolkit</source>
        <translation>Toolkit</translation>
    </message>
    <message>
        <source>%1 at most, as nvidia-smi shows for driver %2</source>
        <translation>%1 como máximo, según muestra nvidia-smi para el controlador %2</translation>
    </message>
    <message>
        <source>%1, as the nvcc in %2 shows</source>
        <translation>%1, según muestra el nvcc de %2</translation>
    </message>
    <message>
        <source>%1, with which %2 was built</source>
        <translation>%1, con el que se compiló %2</translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <translation>%1, para %2</translation>
    </message>
    <message>
        <source>Delete the files of the other version, and run: sudo ldconfig</source>
        <translation>Borre los archivos de la otra versión y ejecute: sudo ldconfig</translation>
    </message>
    <message>
        <source>%1 in %2 needs cuDNN %3, and cannot find it.</source>
        <translation>%1 en %2 necesita cuDNN %3, y no lo encuentra.</translation>
    </message>
    <message>
        <source>cuDNN %1 loads zlib, which is not installed.</source>
        <translation>cuDNN %1 carga zlib, que no está instalado.</translation>
    </message>
    <message>
        <source>The driver has been installed both from a .run file and from packages. Neither knows of the other&apos;s files, so they overwrite each other.</source>
        <translation>El controlador se instaló tanto desde un archivo .run como desde paquetes. Ninguna instalación conoce los archivos de la otra, así que se sobrescriben entre sí.</translation>
    </message>
    <message>
        <source>Run &quot;sudo nvidia-uninstall&quot;, install those packages again, and restart.</source>
        <translation>Ejecute &quot;sudo nvidia-uninstall&quot;, reinstale esos paquetes y reinicie.</translation>
    </message>
    <message>
        <source>The toolkit in %1 has been installed both from a .run file and from packages.</source>
        <translation>El toolkit de %1 se instaló tanto desde un archivo .run como desde paquetes.</translation>
    </message>
    <message>
        <source>Run &quot;sudo %1&quot;, and install those packages again.</source>
        <translation>Ejecute &quot;sudo %1&quot; y reinstale esos paquetes.</translation>
    </message>
    <message>
        <source>The installation of the driver&apos;s packages was not finished.</source>
        <translation>La instalación de los paquetes del controlador no terminó.</translation>
    </message>
    <message>
        <source>On disk: %1, in %2</source>
        <translation>En disco: %1, en %2</translation>
    </message>
    <message>
        <source>Library: %1, in %2</source>
        <translation>Biblioteca: %1, en %2</translation>
    </message>
    <message>
        <source>The driver&apos;s files on the disk are of different versions, so an upgrade was left half done. A restart will not help.</source>
        <translation>Los archivos del controlador en el disco son de versiones distintas, así que una actualización quedó a medias. Reiniciar no servirá.</translation>
    </message>
    <message>
        <source>Driver %1 is installed, but its module is not loaded.</source>
        <translation>El controlador %1 está instalado, pero su módulo no está cargado.</translation>
    </message>
    <message>
        <source>There is no /proc/driver/nvidia/version.</source>
        <translation>No existe /proc/driver/nvidia/version.</translation>
    </message>
    <message>
        <source>There is no /usr/bin/nv-fabricmanager.</source>
        <translation>No existe /usr/bin/nv-fabricmanager.</translation>
    </message>
    <message>
        <source>%1 is %2, and the driver is %3.</source>
        <translation>%1 es %2, y el controlador es %3.</translation>
    </message>
    <message>
        <source>Delete the link %1.</source>
        <translation>Borre el enlace %1.</translation>
    </message>
    <message>
        <source>Programs load the toolkit&apos;s stub instead of the driver&apos;s libcuda. The stub is for linking only, and answers every call with error 34.</source>
        <translation>Los programas cargan el stub del toolkit en lugar de la libcuda del controlador. El stub solo sirve para enlazar, y responde a toda llamada con el error 34.</translation>
    </message>
    <message>
        <source>Programs that open libcuda.so, as cuDNN 8 does, get the toolkit&apos;s stub instead of the driver. The stub is for linking only.</source>
        <translation>Los programas que abren libcuda.so, como hace cuDNN 8, reciben el stub del toolkit en lugar del controlador. El stub solo sirve para enlazar.</translation>
    </message>
    <message>
        <source>Programs load a forward-compatibility libcuda that is older than the driver, and so cannot start it.</source>
        <translation>Los programas cargan una libcuda de compatibilidad hacia adelante más antigua que el controlador, que por eso no puede iniciarlo.</translation>
    </message>
    <message>
        <source>Programs load a forward-compatibility libcuda, which works only on data centre GPUs. Here it gives error 804.</source>
        <translation>Los programas cargan una libcuda de compatibilidad hacia adelante, que solo funciona en GPU de centro de datos. Aquí da el error 804.</translation>
    </message>
    <message>
        <source>ldconfig says that libcuda.so.1 is not a symbolic link. That does no harm, as libcuda.so can be found.</source>
        <translation>ldconfig dice que libcuda.so.1 no es un enlace simbólico. Es inofensivo, pues libcuda.so sí se encuentra.</translation>
    </message>
    <message>
        <source>Windows gives WSL2 copies of libcuda where there should be links, so the name libcuda.so cannot be opened. Some builds of cuDNN 8 need it.</source>
        <translation>Windows da a WSL2 copias de libcuda donde debería haber enlaces, así que no se puede abrir el nombre libcuda.so. Algunas compilaciones de cuDNN 8 lo necesitan.</translation>
    </message>
    <message>
        <source>Unset it, or give it a number from 0 to %1.</source>
        <translation>Elimine la variable, o asígnele un número de 0 a %1.</translation>
    </message>
    <message>
        <source>Other programs have taken the memory of %1. cuDNN then fails with an internal error, as if it were broken.</source>
        <translation>Otros programas ocupan la memoria de %1. cuDNN falla entonces con un error interno, como si estuviera dañado.</translation>
    </message>
    <message>
        <source>%1 of %2 are free.</source>
        <translation>Memoria libre: %1 de %2.</translation>
    </message>
    <message>
        <source>Restart. If that does not help, look for lines with NVRM in &quot;sudo dmesg&quot;.</source>
        <translation>Reinicie. Si eso no ayuda, busque líneas con NVRM en &quot;sudo dmesg&quot;.</translation>
    </message>
    <message>
        <source>Its own files say that it was built without CUDA.</source>
        <translation>Sus propios archivos indican que se compiló sin CUDA.</translation>
    </message>
    <message>
        <source>%1 has a CUDA plug-in of another version, which does not start. It then falls back to the CPU.</source>
        <translation>%1 tiene un complemento de CUDA de otra versión, que no se inicia. Entonces recurre a la CPU.</translation>
    </message>
    <message>
        <source>%1 is a release that does not find the CUDA libraries that pip has installed for it, and then uses the CPU.</source>
        <translation>%1 es una versión que no encuentra las bibliotecas de CUDA que pip instaló para ella, y entonces usa la CPU.</translation>
    </message>
    <message>
        <source>%1/tensorflow has no links to them.</source>
        <translation>%1/tensorflow no tiene enlaces a ellas.</translation>
    </message>
    <message>
        <source>CUDA %1 is in %2.</source>
        <translation>CUDA %1 está en %2.</translation>
    </message>
    <message>
        <source>Before you start it, run: eval &quot;$(cuda-wizard env --cuda %1)&quot;</source>
        <translation>Antes de iniciarlo, ejecute: eval &quot;$(cuda-wizard env --cuda %1)&quot;</translation>
    </message>
    <message>
        <source>It was built with CUDA %1, and the GPU has compute capability %2.</source>
        <translation>Se compiló con CUDA %1, y la GPU tiene capacidad de cómputo %2.</translation>
    </message>
    <message>
        <source>Keep conda&apos;s CUDA and pip&apos;s in separate environments.</source>
        <translation>Mantenga el CUDA de conda y el de pip en entornos separados.</translation>
    </message>
    <message>
        <source>cudnn %1, from conda</source>
        <translation>cudnn %1, de conda</translation>
    </message>
    <message>
        <source>%1 finds the GPU, but training fails, as its compiler XLA finds no libdevice.</source>
        <translation>%1 encuentra la GPU, pero el entrenamiento falla, pues su compilador XLA no encuentra libdevice.</translation>
    </message>
    <message>
        <source>There is no nvvm/libdevice in its wheels, in /usr/local/cuda, or where XLA_FLAGS points.</source>
        <translation>No hay nvvm/libdevice en sus wheels, en /usr/local/cuda ni donde apunta XLA_FLAGS.</translation>
    </message>
    <message>
        <source>The default Python is too new for %1, so pip will say that there is no such package.</source>
        <translation>El Python predeterminado es demasiado reciente para %1, así que pip dirá que ese paquete no existe.</translation>
    </message>
    <message>
        <source>/sys/bus/pci/devices/%1/resource has a range that starts at 0.</source>
        <translation>/sys/bus/pci/devices/%1/resource tiene un rango que empieza en 0.</translation>
    </message>
    <message>
        <source>WSL2 shows no NVIDIA GPU.</source>
        <translation>WSL2 no muestra ninguna GPU de NVIDIA.</translation>
    </message>
    <message>
        <source>If the computer has one, install NVIDIA&apos;s driver in Windows, and run &quot;wsl --shutdown&quot;.</source>
        <translation>Si el equipo tiene una, instale el controlador de NVIDIA en Windows y ejecute &quot;wsl --shutdown&quot;.</translation>
    </message>
    <message>
        <source>There is no NVIDIA GPU here, so CUDA programs can be built but not run.</source>
        <translation>Aquí no hay ninguna GPU de NVIDIA, así que los programas CUDA se pueden compilar, pero no ejecutar.</translation>
    </message>
    <message>
        <source>This apt rejects the key of NVIDIA&apos;s repository for %1, as that key relies on SHA-1.</source>
        <translation>Este apt rechaza la clave del repositorio de NVIDIA para %1, pues esa clave se basa en SHA-1.</translation>
    </message>
    <message>
        <source>Remove that entry. The wizard adds the right one when it needs it.</source>
        <translation>Quite esa entrada. El asistente añade la correcta cuando la necesita.</translation>
    </message>
    <message>
        <source>Another program is installing packages, so apt has to wait.</source>
        <translation>Otro programa está instalando paquetes, así que apt tiene que esperar.</translation>
    </message>
    <message>
        <source>%1 holds /var/lib/dpkg/lock-frontend.</source>
        <translation>%1 retiene /var/lib/dpkg/lock-frontend.</translation>
    </message>
    <message>
        <source>/var/lib/dpkg/updates is not empty, and nothing holds the lock.</source>
        <translation>/var/lib/dpkg/updates no está vacío, y nada retiene el bloqueo.</translation>
    </message>
    <message>
        <source>These are set: %1</source>
        <translation>Están definidas: %1</translation>
    </message>
    <message>
        <source>%1 is too small for what pip and NVIDIA&apos;s installers unpack there.</source>
        <translation>%1 es demasiado pequeño para lo que pip y los instaladores de NVIDIA extraen allí.</translation>
    </message>
    <message>
        <source>%1 are free.</source>
        <translation>Espacio libre: %1.</translation>
    </message>
    <message>
        <source>/lib/modules/%1/modules.dep lists no NVIDIA module.</source>
        <translation>/lib/modules/%1/modules.dep no incluye ningún módulo de NVIDIA.</translation>
    </message>
    <message>
        <source>The driver is too new for the %1. The last branch that supports it is %2.</source>
        <translation>El controlador es demasiado reciente para la %1. La última rama que la admite es la %2.</translation>
    </message>
    <message>
        <source>The driver is %1, and the GPU is %2.</source>
        <translation>El controlador es %1, y la GPU es %2.</translation>
    </message>
    <message>
        <source>The %1 runs only with the %2.</source>
        <translation>La %1 solo funciona con el %2.</translation>
    </message>
    <message>
        <source>Driver %1 has the %2.</source>
        <translation>El controlador %1 tiene el %2.</translation>
    </message>
    <message>
        <source>The module could not be built for kernel %1, because that kernel was built with another gcc.</source>
        <translation>No se pudo compilar el módulo para el kernel %1, porque ese kernel se compiló con otro gcc.</translation>
    </message>
    <message>
        <source>Kernel %1 was built with a newer gcc than the default one, so the next build of the module may fail.</source>
        <translation>El kernel %1 se compiló con un gcc más reciente que el predeterminado, así que la próxima compilación del módulo puede fallar.</translation>
    </message>
    <message>
        <source>The kernel was built with gcc %1, and cc is gcc %2.</source>
        <translation>El kernel se compiló con gcc %1, y cc es gcc %2.</translation>
    </message>
    <message>
        <source>Driver %1 does not build on kernel %2, which is probably too new for it. Installing it again changes nothing.</source>
        <translation>El controlador %1 no compila con el kernel %2, que probablemente es demasiado reciente para él. Reinstalarlo no cambia nada.</translation>
    </message>
    <message>
        <source>Run &quot;%1&quot;, and restart.</source>
        <translation>Ejecute &quot;%1&quot; y reinicie.</translation>
    </message>
    <message>
        <source>There is neither a libcuda.so.1 nor a loaded module.</source>
        <translation>No hay libcuda.so.1 ni ningún módulo cargado.</translation>
    </message>
    <message>
        <source>%1 has no signature.</source>
        <translation>%1 no tiene firma.</translation>
    </message>
    <message>
        <source>%1 is not among the enrolled keys.</source>
        <translation>%1 no está entre las claves inscritas.</translation>
    </message>
    <message>
        <source>Run &quot;sudo mokutil --import %1&quot;, restart, and choose Enroll MOK on the blue screen.</source>
        <translation>Ejecute &quot;sudo mokutil --import %1&quot;, reinicie y elija Enroll MOK en la pantalla azul.</translation>
    </message>
    <message>
        <source>This is WSL1, which has no access to the GPU. No driver can change that.</source>
        <translation>Esto es WSL1, que no tiene acceso a la GPU. Ningún controlador puede cambiar eso.</translation>
    </message>
    <message>
        <source>The kernel is %1.</source>
        <translation>El kernel es %1.</translation>
    </message>
    <message>
        <source>In Windows, find this distribution&apos;s name with &quot;wsl -l -v&quot;, and run &quot;wsl --set-version NAME 2&quot;.</source>
        <translation>En Windows, averigüe el nombre de esta distribución con &quot;wsl -l -v&quot; y ejecute &quot;wsl --set-version NAME 2&quot;.</translation>
    </message>
    <message>
        <source>A Linux driver is installed inside WSL2. WSL2 uses the driver in Windows, and a program that loads the Linux one finds no GPU.</source>
        <translation>Hay un controlador de Linux instalado dentro de WSL2. WSL2 usa el controlador de Windows, y un programa que cargue el de Linux no encuentra ninguna GPU.</translation>
    </message>
    <message>
        <source>Remove these packages, by their exact names: %1</source>
        <translation>Elimine estos paquetes, por sus nombres exactos: %1</translation>
    </message>
    <message>
        <source>This container was started without the GPU. The driver has to come from its host, and must not be installed in here.</source>
        <translation>Este contenedor se inició sin la GPU. El controlador debe proceder de su host, y no debe instalarse aquí dentro.</translation>
    </message>
    <message>
        <source>The toolkit in %1</source>
        <translation>El toolkit de %1</translation>
    </message>
    <message>
        <source>%1 has CUDA %2, which is too new for the driver.</source>
        <translation>%1 tiene CUDA %2, que es demasiado reciente para el controlador.</translation>
    </message>
    <message>
        <source>The driver is %1, and that CUDA needs %2 or later.</source>
        <translation>El controlador es %1, y ese CUDA necesita el %2 o posterior.</translation>
    </message>
    <message>
        <source>%1 no longer supports the %2.</source>
        <translation>%1 ya no admite la %2.</translation>
    </message>
    <message>
        <source>%1 needs compute capability %2, and the GPU has %3.</source>
        <translation>%1 necesita capacidad de cómputo %2, y la GPU tiene %3.</translation>
    </message>
    <message>
        <source>The cuDNN in %1</source>
        <translation>El cuDNN de %1</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 es %2.</translation>
    </message>
    <message>
        <source>%1 could not be loaded: %2</source>
        <translation>No se pudo cargar %1: %2</translation>
    </message>
    <message>
        <source>%1 in %2 is a build for the CPU. It does not use the GPU.</source>
        <translation>%1 en %2 es una compilación para CPU. No usa la GPU.</translation>
    </message>
    <message>
        <source>%1 in %2 is a build for CUDA.</source>
        <translation>%1 en %2 es una compilación para CUDA.</translation>
    </message>
    <message>
        <source>The result on %1 is wrong.</source>
        <translation>El resultado en %1 es incorrecto.</translation>
    </message>
    <message>
        <source>It computed correctly, but on the CPU.</source>
        <translation>Calculó correctamente, pero en la CPU.</translation>
    </message>
    <message>
        <source>Its result on %1 agrees with the CPU&apos;s.</source>
        <translation>Su resultado en %1 coincide con el de la CPU.</translation>
    </message>
    <message>
        <source>It loaded CUDA %1.</source>
        <translation>Cargó CUDA %1.</translation>
    </message>
    <message>
        <source>It loaded cuDNN %1.</source>
        <translation>Cargó cuDNN %1.</translation>
    </message>
    <message>
        <source>%1: the test hung, and was stopped.</source>
        <translation>%1: la prueba dejó de responder, y fue detenida.</translation>
    </message>
    <message>
        <source>%1: the test crashed (%2).</source>
        <translation>%1: la prueba terminó de forma anómala (%2).</translation>
    </message>
    <message>
        <source>%1: the test ended early, with status %2.</source>
        <translation>%1: la prueba terminó antes de tiempo, con el estado %2.</translation>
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
        <translation>Compilador</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>Bibliotecas</translation>
    </message>
    <message>
        <source>Convolution</source>
        <translation>Convolución</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Correcto</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Falló</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Omitido</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Backward, data</source>
        <translation>Atrás, datos</translation>
    </message>
    <message>
        <source>Backward, filter</source>
        <translation>Atrás, filtro</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Adelante</translation>
    </message>
    <message>
        <source>driver for CUDA %1, cuDNN %2, on %3</source>
        <translation>controlador para CUDA %1, cuDNN %2, el %3</translation>
    </message>
    <message>
        <source>driver %1, cuDNN %2, on %3</source>
        <translation>controlador %1, cuDNN %2, el %3</translation>
    </message>
    <message>
        <source>Verified: cuDNN computed on the GPU, and its results agree with the CPU&apos;s.</source>
        <translation>Verificado: cuDNN calculó en la GPU, y sus resultados coinciden con los de la CPU.</translation>
    </message>
    <message>
        <source>Not verified: the checks did not all pass.</source>
        <translation>No verificado: no se superaron todas las comprobaciones.</translation>
    </message>
    <message>
        <source>Not verified: there is no NVIDIA GPU here to compute on.</source>
        <translation>No verificado: aquí no hay ninguna GPU de NVIDIA en la que calcular.</translation>
    </message>
    <message>
        <source>The driver reports no throttling and no other program. A newer cuDNN may suit this GPU better.</source>
        <translation>El controlador no informa de ninguna limitación ni de otro programa. Puede que un cuDNN más reciente se adapte mejor a esta GPU.</translation>
    </message>
    <message>
        <source>The framework runs without it.</source>
        <translation>El framework funciona sin él.</translation>
    </message>
    <message>
        <source>%1 supports CUDA up to %2.</source>
        <translation>%1 admite hasta CUDA %2.</translation>
    </message>
    <message>
        <source>Install the NVIDIA driver, and restart.</source>
        <translation>Instale el controlador de NVIDIA y reinicie.</translation>
    </message>
    <message>
        <source>The library that was loaded is %1.</source>
        <translation>La biblioteca que se cargó es %1.</translation>
    </message>
    <message>
        <source>CUDA_VISIBLE_DEVICES hides every GPU.</source>
        <translation>CUDA_VISIBLE_DEVICES oculta todas las GPU.</translation>
    </message>
    <message>
        <source>The GPU could not be reached.</source>
        <translation>No se pudo acceder a la GPU.</translation>
    </message>
    <message>
        <source>%1 was loaded from %2.</source>
        <translation>%1 se cargó desde %2.</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Bienvenida</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>Hardware</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versiones</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Descarga</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reinicio</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Verificación</translation>
    </message>
    <message>
        <source>Manage</source>
        <translation>Administrar</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Deshecho</translation>
    </message>
    <message>
        <source>from conda-forge</source>
        <translation>de conda-forge</translation>
    </message>
    <message>
        <source>inside the wheels</source>
        <translation>dentro de los wheels</translation>
    </message>
    <message>
        <source>or v to see every step</source>
        <translation>o v para ver todos los pasos</translation>
    </message>
    <message>
        <source>The output could not be written: %1</source>
        <translation>No se pudo escribir la salida: %1</translation>
    </message>
    <message>
        <source>Show every step of a plan: the backups, the checks and each command&apos;s undo.</source>
        <translation>Mostrar todos los pasos de un plan: las copias de seguridad, las comprobaciones y cómo se deshace cada comando.</translation>
    </message>
    <message>
        <source>undo, after the others: %1</source>
        <translation>deshacer, después de los demás: %1</translation>
    </message>
    <message>
        <source>During the next boot, after which the machine restarts once more:</source>
        <translation>Durante el próximo arranque, tras el cual el equipo se reinicia una vez más:</translation>
    </message>
    <message>
        <source>With --verbose you also see the backups, the checks and each command&apos;s undo.</source>
        <translation>Con --verbose verá también las copias de seguridad, las comprobaciones y cómo se deshace cada comando.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not valid UTF-8.</source>
        <translation>«%1» no es UTF-8 válido.</translation>
    </message>
    <message>
        <source>Rename that file or folder, or choose another.</source>
        <translation>Cambie el nombre de ese archivo o carpeta, o elija otro.</translation>
    </message>
    <message>
        <source>Fix your own files</source>
        <translation>Corregir sus propios archivos</translation>
    </message>
    <message>
        <source>Fix the system&apos;s files</source>
        <translation>Corregir los archivos del sistema</translation>
    </message>
    <message>
        <source>Leave NVIDIA&apos;s modules out of the initramfs</source>
        <translation>Dejar los módulos de NVIDIA fuera del initramfs</translation>
    </message>
    <message>
        <source>Rebuild the initramfs with those settings</source>
        <translation>Regenerar el initramfs con esa configuración</translation>
    </message>
    <message>
        <source>Install driver %1</source>
        <translation>Instalar el controlador %1</translation>
    </message>
    <message>
        <source>Check that the kernel that boots next has the right module</source>
        <translation>Comprobar que el kernel del próximo arranque tiene el módulo correcto</translation>
    </message>
    <message>
        <source>Look for a key to sign the module with</source>
        <translation>Buscar una clave para firmar el módulo</translation>
    </message>
    <message>
        <source>Make a one-time password, unless the key is enrolled</source>
        <translation>Crear una contraseña de un solo uso, salvo que la clave ya esté inscrita</translation>
    </message>
    <message>
        <source>Ask the firmware to trust that key at the next boot</source>
        <translation>Pedir al firmware que confíe en esa clave en el próximo arranque</translation>
    </message>
    <message>
        <source>Repair %1</source>
        <translation>Reparar %1</translation>
    </message>
    <message>
        <source>Check that every file of %1 is in its place</source>
        <translation>Comprobar que cada archivo de %1 está en su sitio</translation>
    </message>
    <message>
        <source>Delete the files of those packages</source>
        <translation>Borrar los archivos de esos paquetes</translation>
    </message>
    <message>
        <source>Save the list of the packages that were added</source>
        <translation>Guardar la lista de los paquetes añadidos</translation>
    </message>
    <message>
        <source>Check that no file of another package has been overwritten</source>
        <translation>Comprobar que no se ha sobrescrito ningún archivo de otro paquete</translation>
    </message>
    <message>
        <source>List those files again, so that an uninstall still removes them</source>
        <translation>Volver a listar esos archivos, para que una desinstalación los siga eliminando</translation>
    </message>
    <message>
        <source>Install the packages of %1</source>
        <translation>Instalar los paquetes de %1</translation>
    </message>
    <message>
        <source>Deletes: %1</source>
        <translation>Borra: %1</translation>
    </message>
    <message>
        <source>Writes: %1</source>
        <translation>Escribe: %1</translation>
    </message>
    <message>
        <source>The package manager will add: %1</source>
        <translation>El gestor de paquetes añadirá: %1</translation>
    </message>
    <message>
        <source>Give the package manager the mirror&apos;s password, in a file that only root can read</source>
        <translation>Dar al gestor de paquetes la contraseña de la réplica, en un archivo que solo root puede leer</translation>
    </message>
    <message>
        <source>These package sources do not answer. The plan does not need them: %1</source>
        <translation>Estas fuentes de paquetes no responden. El plan no las necesita: %1</translation>
    </message>
    <message>
        <source>Check that the packages are as planned</source>
        <translation>Comprobar que los paquetes están como se planeó</translation>
    </message>
    <message>
        <source>No restart is needed.</source>
        <translation>No hace falta reiniciar.</translation>
    </message>
    <message>
        <source>These cannot be undone: %1.</source>
        <translation>Esto no se puede deshacer: %1.</translation>
    </message>
    <message>
        <source>Back up what is about to change</source>
        <translation>Hacer una copia de seguridad de lo que va a cambiar</translation>
    </message>
    <message>
        <source>Create the folders for the records and the backups</source>
        <translation>Crear las carpetas para las fichas y las copias de seguridad</translation>
    </message>
    <message>
        <source>Record this change, with a script that undoes it from a text console</source>
        <translation>Registrar este cambio, con un script que lo deshace desde una consola de texto</translation>
    </message>
    <message>
        <source>Record this change</source>
        <translation>Registrar este cambio</translation>
    </message>
    <message>
        <source>Delete the backups</source>
        <translation>Borrar las copias de seguridad</translation>
    </message>
    <message>
        <source>List the files that are still as they were installed</source>
        <translation>Listar los archivos que siguen como se instalaron</translation>
    </message>
    <message>
        <source>Delete those files</source>
        <translation>Borrar esos archivos</translation>
    </message>
    <message>
        <source>Check that they are gone</source>
        <translation>Comprobar que ya no están</translation>
    </message>
    <message>
        <source>Check that its compiler is gone</source>
        <translation>Comprobar que su compilador ya no está</translation>
    </message>
    <message>
        <source>Remove the repositories</source>
        <translation>Eliminar los repositorios</translation>
    </message>
    <message>
        <source>Remove the packages</source>
        <translation>Eliminar los paquetes</translation>
    </message>
    <message>
        <source>Change line %1 of %2</source>
        <translation>Cambiar la línea %1 de %2</translation>
    </message>
    <message>
        <source>Check that the link leads to the library</source>
        <translation>Comprobar que el enlace lleva a la biblioteca</translation>
    </message>
    <message>
        <source>%1 is for %2 processors, and this machine is %3.</source>
        <translation>%1 es para procesadores %2, y este equipo es %3.</translation>
    </message>
    <message>
        <source>Check that the edit is there</source>
        <translation>Comprobar que la modificación está</translation>
    </message>
    <message>
        <source>Check where the link leads</source>
        <translation>Comprobar adónde lleva el enlace</translation>
    </message>
    <message>
        <source>To have the wizard forget that change, delete %1.</source>
        <translation>Para que el asistente olvide ese cambio, borre %1.</translation>
    </message>
    <message>
        <source>These backups are missing or damaged:</source>
        <translation>Estas copias de seguridad faltan o están dañadas:</translation>
    </message>
    <message>
        <source>Move them away, and undo again. Or install the version that you want.</source>
        <translation>Muévalos a otro sitio y vuelva a deshacer. O instale la versión que desee.</translation>
    </message>
    <message>
        <source>Uninstall it instead.</source>
        <translation>Desinstálelo en su lugar.</translation>
    </message>
    <message>
        <source>Make them writable first.</source>
        <translation>Deles primero permiso de escritura.</translation>
    </message>
    <message>
        <source>Another driver has been installed since:</source>
        <translation>Desde entonces se ha instalado otro controlador:</translation>
    </message>
    <message>
        <source>Install the driver that you want instead.</source>
        <translation>Instale en su lugar el controlador que desee.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be undone. Nothing was changed.</source>
        <translation>«%1» no se puede deshacer. No se ha cambiado nada.</translation>
    </message>
    <message>
        <source>The machine has changed since the undo was planned.</source>
        <translation>El equipo ha cambiado desde que se planeó deshacer.</translation>
    </message>
    <message>
        <source>Remove the packages that were added to %1</source>
        <translation>Eliminar los paquetes que se añadieron a %1</translation>
    </message>
    <message>
        <source>Delete the links to their libraries</source>
        <translation>Borrar los enlaces a sus bibliotecas</translation>
    </message>
    <message>
        <source>Put the driver back as it was</source>
        <translation>Dejar el controlador como estaba</translation>
    </message>
    <message>
        <source>Put back what was there before</source>
        <translation>Restaurar lo que había antes</translation>
    </message>
    <message>
        <source>Remove the driver with its own uninstaller</source>
        <translation>Eliminar el controlador con su propio desinstalador</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Eliminar %1</translation>
    </message>
    <message>
        <source>Delete the files that are still as they were installed</source>
        <translation>Borrar los archivos que siguen como se instalaron</translation>
    </message>
    <message>
        <source>Delete what the change added</source>
        <translation>Borrar lo que añadió el cambio</translation>
    </message>
    <message>
        <source>Delete the record of the change, and its backups</source>
        <translation>Borrar la ficha del cambio y sus copias de seguridad</translation>
    </message>
    <message>
        <source>Undo &quot;%1&quot;</source>
        <translation>Deshacer «%1»</translation>
    </message>
    <message>
        <source>Install zlib, which cuDNN loads at run time. It stays after an undo</source>
        <translation>Instalar zlib, que cuDNN carga al ejecutarse. Se conserva al deshacer</translation>
    </message>
    <message>
        <source>To undo the change before it, &quot;%1&quot;, leave out --yes or give --force.</source>
        <translation>Para deshacer el cambio anterior, «%1», omita --yes o indique --force.</translation>
    </message>
    <message>
        <source>Files of %1 in %2 are missing or damaged.</source>
        <translation>Faltan archivos de %1 en %2, o están dañados.</translation>
    </message>
    <message>
        <source>NVIDIA PCI ids such as 10de:2684, or all</source>
        <translation>identificadores PCI de NVIDIA como 10de:2684, o all</translation>
    </message>
    <message>
        <source>This system has no gcc and glibc that CUDA %1 can compile with, so the toolkit gets its own from conda-forge: g++ %2 with the headers of glibc %3.</source>
        <translation>Este sistema no tiene un gcc y una glibc con los que CUDA %1 pueda compilar, así que el toolkit recibe los suyos de conda-forge: g++ %2 con las cabeceras de glibc %3.</translation>
    </message>
    <message>
        <source>nvcc is set to accept it, as you asked. NVIDIA warns that this can give wrong results.</source>
        <translation>nvcc se configura para aceptarlo, como pidió. NVIDIA advierte de que puede dar resultados erróneos.</translation>
    </message>
    <message>
        <source>Install g++ %1 and run the wizard again. Leave the default compiler as it is, as kernel modules need it.</source>
        <translation>Instale g++ %1 y vuelva a ejecutar el asistente. Deje el compilador predeterminado como está, pues los módulos del núcleo lo necesitan.</translation>
    </message>
    <message>
        <source>The %1 was left out, as it is reserved for a virtual machine.</source>
        <translation>La %1 se dejó fuera, porque está reservada para una máquina virtual.</translation>
    </message>
    <message>
        <source>The framework that uses cuDNN %1 from %2 may load parts of a system-wide cuDNN %3 and fail.</source>
        <translation>El framework que usa cuDNN %1 de %2 podría cargar partes de un cuDNN %3 de todo el sistema y fallar.</translation>
    </message>
    <message>
        <source>%1 needs Windows driver %2 or later, and Windows has %3.</source>
        <translation>%1 necesita el controlador de Windows %2 o posterior, y Windows tiene el %3.</translation>
    </message>
    <message>
        <source>%1 needs driver %2 or later, and this machine has %3.</source>
        <translation>%1 necesita el controlador %2 o posterior, y este equipo tiene el %3.</translation>
    </message>
    <message>
        <source>%1 needs cuDNN %2, and aborts with any other.</source>
        <translation>%1 necesita cuDNN %2, y aborta con cualquier otro.</translation>
    </message>
    <message>
        <source>%1 would have to be built from source.</source>
        <translation>Habría que compilar %1 desde el código fuente.</translation>
    </message>
    <message>
        <source>The wizard knows no checksum for %1, so it cannot tell that this is NVIDIA&apos;s file.</source>
        <translation>El asistente no conoce ninguna suma de comprobación de %1, así que no puede saber si es el archivo de NVIDIA.</translation>
    </message>
    <message>
        <source>Driver %1 is too old for %2, which needs %3.</source>
        <translation>El controlador %1 es demasiado antiguo para %2, que necesita el %3.</translation>
    </message>
    <message>
        <source>These patches are left out, as the wizard knows no checksum for them: %1</source>
        <translation>Se omiten estos parches, porque el asistente no conoce su suma de comprobación: %1</translation>
    </message>
    <message>
        <source>g++ %1 or older, or a copy of conda-forge to fetch it from.</source>
        <translation>g++ %1 o anterior, o una copia de conda-forge de la que obtenerlo.</translation>
    </message>
    <message>
        <source>WSL uses the NVIDIA driver in Windows. Install or update it there.</source>
        <translation>WSL usa el controlador de NVIDIA de Windows. Instálelo o actualícelo allí.</translation>
    </message>
    <message>
        <source>A Jetson&apos;s driver comes with JetPack.</source>
        <translation>El controlador de una Jetson viene con JetPack.</translation>
    </message>
    <message>
        <source>A container uses its host&apos;s driver. Install or update it there.</source>
        <translation>Un contenedor usa el controlador de su anfitrión. Instálelo o actualícelo allí.</translation>
    </message>
    <message>
        <source>DGX OS releases its kernel, driver and firmware as a set. Update them together, with DGX Dashboard or: sudo apt update &amp;&amp; sudo apt dist-upgrade</source>
        <translation>DGX OS publica su núcleo, controlador y firmware en conjunto. Actualícelos juntos, con DGX Dashboard o: sudo apt update &amp;&amp; sudo apt dist-upgrade</translation>
    </message>
    <message>
        <source>This machine uses a vGPU (GRID) guest driver, which must match its host. Get it from your cloud provider: %1</source>
        <translation>Este equipo usa un controlador de invitado vGPU (GRID), que debe coincidir con su anfitrión. Obténgalo de su proveedor de nube: %1</translation>
    </message>
    <message>
        <source>This machine uses a vGPU (GRID) guest driver, which must match its host. Get it from the host&apos;s administrator.</source>
        <translation>Este equipo usa un controlador de invitado vGPU (GRID), que debe coincidir con su anfitrión. Pídalo al administrador del anfitrión.</translation>
    </message>
    <message>
        <source>Use your own %1</source>
        <translation>Usar su propio %1</translation>
    </message>
    <message>
        <source>Write %1</source>
        <translation>Escribir %1</translation>
    </message>
    <message>
        <source>Point nvcc at the system&apos;s compiler again</source>
        <translation>Dirigir nvcc de nuevo al compilador del sistema</translation>
    </message>
    <message>
        <source>Create a folder for temporary files</source>
        <translation>Crear una carpeta para archivos temporales</translation>
    </message>
    <message>
        <source>Get g++ %1 from conda-forge, with the headers of glibc %2</source>
        <translation>Obtener g++ %1 de conda-forge, con las cabeceras de glibc %2</translation>
    </message>
    <message>
        <source>Check that it builds a program that runs here</source>
        <translation>Comprobar que compila un programa que funciona aquí</translation>
    </message>
    <message>
        <source>Install %1 for nvcc</source>
        <translation>Instalar %1 para nvcc</translation>
    </message>
    <message>
        <source>%1 is installed, but its environment is broken.</source>
        <translation>%1 está instalado, pero su entorno está roto.</translation>
    </message>
    <message>
        <source>Programs built with CUDA %1 do not start, as the driver is too old for it.</source>
        <translation>Los programas compilados con CUDA %1 no arrancan, porque el controlador es demasiado antiguo.</translation>
    </message>
    <message>
        <source>It failed on %1: %2.</source>
        <translation>Falló en %1: %2.</translation>
    </message>
    <message>
        <source>The packages in these environments were examined: %1</source>
        <translation>Se examinaron los paquetes de estos entornos: %1</translation>
    </message>
    <message>
        <source>Run: %1</source>
        <translation>Ejecute: %1</translation>
    </message>
    <message>
        <source>your package manager&apos;s command that installs %1</source>
        <translation>la orden de su gestor de paquetes que instala %1</translation>
    </message>
    <message>
        <source>Before you start it, run: %1</source>
        <translation>Antes de iniciarlo, ejecute: %1</translation>
    </message>
    <message>
        <source>Restart. If the versions still differ, run &quot;%1&quot;, and restart again.</source>
        <translation>Reinicie. Si las versiones siguen siendo distintas, ejecute «%1» y reinicie otra vez.</translation>
    </message>
    <message>
        <source>The open kernel module cannot start a GPU without its GSP firmware, which is not installed.</source>
        <translation>El módulo abierto del núcleo no puede iniciar una GPU sin su firmware GSP, que no está instalado.</translation>
    </message>
    <message>
        <source>There is no %1.</source>
        <translation>No existe %1.</translation>
    </message>
    <message>
        <source>Run &quot;%1&quot;, and log in again. CUDA needs no Xorg settings.</source>
        <translation>Ejecute «%1» y vuelva a iniciar sesión. CUDA no necesita ajustes de Xorg.</translation>
    </message>
    <message>
        <source>%1 is listed twice, with different keys. That stops apt altogether.</source>
        <translation>%1 figura dos veces, con claves distintas. Eso detiene apt por completo.</translation>
    </message>
    <message>
        <source>Give both entries the same key, or remove one: sudoedit %1</source>
        <translation>Dé la misma clave a ambas entradas, o quite una: sudoedit %1</translation>
    </message>
    <message>
        <source>Run &quot;%1&quot;. Then, before you start the program: %2</source>
        <translation>Ejecute «%1». Después, antes de iniciar el programa: %2</translation>
    </message>
    <message>
        <source>%1 in %2 has lost libraries. That happens when a package that shared them is uninstalled.</source>
        <translation>%1 en %2 ha perdido bibliotecas. Ocurre al desinstalar un paquete que las compartía.</translation>
    </message>
    <message>
        <source>%1 in %2 needs %3, which it cannot find. It fails, or falls back to the CPU.</source>
        <translation>%1 en %2 necesita %3, y no lo encuentra. Falla, o recurre a la CPU.</translation>
    </message>
    <message>
        <source>%1 asks for %2.</source>
        <translation>%1 pide %2.</translation>
    </message>
    <message>
        <source>%1 in %2 asks for an executable stack, which glibc %3 refuses. Importing it fails with &quot;cannot enable executable stack&quot;.</source>
        <translation>%1 en %2 pide una pila ejecutable, que glibc %3 rechaza. Importarlo falla con &quot;cannot enable executable stack&quot;.</translation>
    </message>
    <message>
        <source>%1 has overwritten files of %2 in %3, which then fails or uses the CPU.</source>
        <translation>%1 ha sobrescrito archivos de %2 en %3, que por eso falla o usa la CPU.</translation>
    </message>
    <message>
        <source>%1 and %2 in %3 have the same files, so installing or removing one damages the other.</source>
        <translation>%1 y %2 en %3 tienen los mismos archivos, así que instalar o quitar uno daña el otro.</translation>
    </message>
    <message>
        <source>Switch the machine off and on again.</source>
        <translation>Apague el equipo y vuelva a encenderlo.</translation>
    </message>
    <message>
        <source>Switch the machine off, and plug in each of the card&apos;s power cables.</source>
        <translation>Apague el equipo y conecte todos los cables de alimentación de la tarjeta.</translation>
    </message>
    <message>
        <source>The GPU has fallen off the bus. The usual causes are a weak power supply, heat, and a loose card or riser.</source>
        <translation>La GPU se ha caído del bus. Las causas habituales son una fuente débil, el calor y una tarjeta o un riser flojos.</translation>
    </message>
    <message>
        <source>The driver is loaded, and has failed to start the GPU.</source>
        <translation>El controlador está cargado, y no ha podido iniciar la GPU.</translation>
    </message>
    <message>
        <source>The maths headers in %1 clash with this system&apos;s, so nvcc cannot compile. Prebuilt programs still run.</source>
        <translation>Las cabeceras matemáticas de %1 chocan con las de este sistema, así que nvcc no puede compilar. Los programas ya compilados siguen funcionando.</translation>
    </message>
    <message>
        <source>The wizard can fix some of this: cuda-wizard doctor --fix</source>
        <translation>El asistente puede corregir parte de esto: cuda-wizard doctor --fix</translation>
    </message>
    <message>
        <source>Fix what can safely be fixed.</source>
        <translation>Corregir lo que se pueda corregir sin riesgo.</translation>
    </message>
    <message>
        <source>Fix &quot;libcuda.so.1 is not a symbolic link&quot; in WSL2.</source>
        <translation>Corregir «libcuda.so.1 is not a symbolic link» en WSL2.</translation>
    </message>
    <message>
        <source>--with and --cudnn none contradict each other.</source>
        <translation>--with y --cudnn none se contradicen.</translation>
    </message>
    <message>
        <source>There is nothing that the wizard can safely fix by itself.</source>
        <translation>No hay nada que el asistente pueda corregir por sí solo sin riesgo.</translation>
    </message>
    <message>
        <source>Fix what the doctor has found</source>
        <translation>Corregir lo que ha encontrado el diagnóstico</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s driver</source>
        <translation>el controlador de NVIDIA</translation>
    </message>
    <message>
        <source>the runfile of CUDA %1</source>
        <translation>el runfile de CUDA %1</translation>
    </message>
    <message>
        <source>No %1 for CUDA %2 is known.</source>
        <translation>No se conoce ningún %1 para CUDA %2.</translation>
    </message>
    <message>
        <source>%1 comes from your file.</source>
        <translation>%1 procede de su archivo.</translation>
    </message>
    <message>
        <source>%1 comes as NVIDIA&apos;s packages, which are pinned to that version.</source>
        <translation>%1 llega como paquetes de NVIDIA, fijados a esa versión.</translation>
    </message>
    <message>
        <source>%1 is missing or not valid.</source>
        <translation>%1 falta o no es válido.</translation>
    </message>
    <message>
        <source>%1 is unknown.</source>
        <translation>%1 es desconocido.</translation>
    </message>
    <message>
        <source>The catalog is damaged.</source>
        <translation>El catálogo está dañado.</translation>
    </message>
    <message>
        <source>It has a sparse file. Pack it again without tar&apos;s option --sparse.</source>
        <translation>Contiene un archivo disperso. Empaquételo de nuevo sin la opción --sparse de tar.</translation>
    </message>
    <message>
        <source>Build the module now, and not during the next boot</source>
        <translation>Compilar el módulo ahora, y no durante el próximo arranque</translation>
    </message>
    <message>
        <source>Secure Boot is on, and somebody has to confirm the module&apos;s key at the console during the next boot.</source>
        <translation>Secure Boot está activado, y alguien debe confirmar la clave del módulo en la consola durante el próximo arranque.</translation>
    </message>
    <message>
        <source>To compile against %2, pass -I%1/include and -L%1/lib64.</source>
        <translation>Para compilar con %2, indique -I%1/include y -L%1/lib64.</translation>
    </message>
    <message>
        <source>%1 needs the standard components, and %2 has only the minimal ones.</source>
        <translation>%1 necesita los componentes estándar, y %2 solo tiene los mínimos.</translation>
    </message>
    <message>
        <source>%1 licence</source>
        <translation>Licencia de %1</translation>
    </message>
    <message>
        <source>Keep only the libraries for this version of CUDA</source>
        <translation>Conservar solo las bibliotecas para esta versión de CUDA</translation>
    </message>
    <message>
        <source>For VS Code or another editor, the interpreter is %1</source>
        <translation>Para VS Code u otro editor, el intérprete es %1</translation>
    </message>
    <message>
        <source>Uninstall one environment at a time.</source>
        <translation>Desinstale los entornos de uno en uno.</translation>
    </message>
    <message>
        <source>Register the environment as a Jupyter kernel.</source>
        <translation>Registrar el entorno como kernel de Jupyter.</translation>
    </message>
    <message>
        <source>What the project asks for</source>
        <translation>Lo que pide el proyecto</translation>
    </message>
    <message>
        <source>--python-version, --package and --kernel need an environment. Name what it is for with --for or --project.</source>
        <translation>--python-version, --package y --kernel necesitan un entorno. Indique para qué es con --for o --project.</translation>
    </message>
    <message>
        <source>--%1 takes no user name or password. Put those into ~/.netrc.</source>
        <translation>--%1 no admite nombre de usuario ni contraseña. Póngalos en ~/.netrc.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a package.</source>
        <translation>«%1» no es el nombre de un paquete.</translation>
    </message>
    <message>
        <source>Write it as for pip, such as pandas or numpy&lt;2.</source>
        <translation>Escríbalo como para pip, por ejemplo pandas o numpy&lt;2.</translation>
    </message>
    <message>
        <source>The project has no environment yet.</source>
        <translation>El proyecto aún no tiene entorno.</translation>
    </message>
    <message>
        <source>The wheels could not be listed, so they are not pinned.</source>
        <translation>No se pudieron enumerar los wheels, así que no quedan fijados.</translation>
    </message>
    <message>
        <source>No release of %1 runs on the %2. It needs compute capability %3 or later, and this GPU has %4.</source>
        <translation>Ninguna versión de %1 funciona en la %2. Necesita capacidad de cómputo %3 o superior, y esta GPU tiene %4.</translation>
    </message>
    <message>
        <source>%1 does not run on %2.</source>
        <translation>%1 no funciona con %2.</translation>
    </message>
    <message>
        <source>%1 needs an environment of its own, and cannot share one with %2.</source>
        <translation>%1 necesita un entorno propio y no puede compartirlo con %2.</translation>
    </message>
    <message>
        <source>%1 needs CUDA %2, and %3 has CUDA %4.</source>
        <translation>%1 necesita CUDA %2, y %3 tiene CUDA %4.</translation>
    </message>
    <message>
        <source>The project needs %1.</source>
        <translation>El proyecto necesita %1.</translation>
    </message>
    <message>
        <source>This compiles CUDA code, so the project needs nvcc.</source>
        <translation>Esto compila código CUDA, así que el proyecto necesita nvcc.</translation>
    </message>
    <message>
        <source>the build for CUDA %1</source>
        <translation>la compilación para CUDA %1</translation>
    </message>
    <message>
        <source>Application</source>
        <translation>Aplicación</translation>
    </message>
    <message>
        <source>Prepare for %1</source>
        <translation>Preparar para %1</translation>
    </message>
    <message>
        <source>The wizard does not install %1 itself. Once the driver works, get it from %2</source>
        <translation>El asistente no instala %1 en sí. Cuando funcione el controlador, obténgalo de %2</translation>
    </message>
    <message>
        <source>The wizard does not install %1 itself. Clone %2 and, in this environment, run: pip install -r requirements.txt</source>
        <translation>El asistente no instala %1 en sí. Clone %2 y, en este entorno, ejecute: pip install -r requirements.txt</translation>
    </message>
    <message>
        <source>It gets an environment of its own, with its own Python %1.</source>
        <translation>Recibe un entorno propio, con su propio Python %1.</translation>
    </message>
    <message>
        <source>%1 has no wheel for %2, so it is compiled here. That can take hours.</source>
        <translation>%1 no tiene wheel para %2, así que se compila aquí. Puede tardar horas.</translation>
    </message>
    <message>
        <source>CUDA %1 is added because %2 compiles kernels with nvcc.</source>
        <translation>Se añade CUDA %1 porque %2 compila kernels con nvcc.</translation>
    </message>
    <message>
        <source>Python %1.</source>
        <translation>Python %1.</translation>
    </message>
    <message>
        <source>The driver&apos;s packages are left out.</source>
        <translation>Se omiten los paquetes del controlador.</translation>
    </message>
    <message>
        <source>a name of letters, digits and hyphens</source>
        <translation>un nombre con letras, dígitos y guiones</translation>
    </message>
    <message>
        <source>a version such as 3.12</source>
        <translation>una versión como 3.12</translation>
    </message>
    <message>
        <source>names such as pandas or numpy&lt;2</source>
        <translation>nombres como pandas o numpy&lt;2</translation>
    </message>
    <message>
        <source>the name of that package&apos;s file, and its checksum</source>
        <translation>el nombre del archivo de ese paquete y su suma de comprobación</translation>
    </message>
    <message>
        <source>Create the folder of your Jupyter kernels</source>
        <translation>Crear la carpeta de sus kernels de Jupyter</translation>
    </message>
    <message>
        <source>This needs micromamba, mamba or conda. None of them was found, and micromamba cannot be fetched.</source>
        <translation>Esto necesita micromamba, mamba o conda. No se encontró ninguno, y no se puede descargar micromamba.</translation>
    </message>
    <message>
        <source>Register %1 with Jupyter</source>
        <translation>Registrar %1 en Jupyter</translation>
    </message>
    <message>
        <source>To register your environment with Jupyter, run in it: python -m ipykernel install --user</source>
        <translation>Para registrar su entorno en Jupyter, ejecute en él: python -m ipykernel install --user</translation>
    </message>
    <message>
        <source>Install the wheels of %1, with NVIDIA&apos;s libraries</source>
        <translation>Instalar los wheels de %1, con las bibliotecas de NVIDIA</translation>
    </message>
    <message>
        <source>Install the wheels</source>
        <translation>Instalar los wheels</translation>
    </message>
    <message>
        <source>Add %1, if the index has it</source>
        <translation>Añadir %1, si el índice lo tiene</translation>
    </message>
    <message>
        <source>Fetch or build the other packages</source>
        <translation>Descargar o compilar los demás paquetes</translation>
    </message>
    <message>
        <source>The index cannot be reached, so this plan does not list the wheels.</source>
        <translation>No se puede acceder al índice, así que este plan no enumera los wheels.</translation>
    </message>
    <message>
        <source>This plan installs no packages. Compiling kernels needs g++ and the headers of Python.</source>
        <translation>Este plan no instala paquetes. Para compilar kernels hacen falta g++ y las cabeceras de Python.</translation>
    </message>
    <message>
        <source>This file has no list of dependencies.</source>
        <translation>Este archivo no tiene lista de dependencias.</translation>
    </message>
    <message>
        <source>It is nested more than %1 levels deep, or has more than %2 values.</source>
        <translation>Tiene más de %1 niveles de anidamiento, o más de %2 valores.</translation>
    </message>
    <message>
        <source>Line %1 is malformed: %2</source>
        <translation>La línea %1 está mal formada: %2</translation>
    </message>
    <message>
        <source>It has more than %1 requirements.</source>
        <translation>Tiene más de %1 requisitos.</translation>
    </message>
    <message>
        <source>The project has more than %1 such files.</source>
        <translation>El proyecto tiene más de %1 archivos de este tipo.</translation>
    </message>
    <message>
        <source>The wizard looks for requirements.txt, pyproject.toml, environment.yml and Dockerfile.</source>
        <translation>El asistente busca requirements.txt, pyproject.toml, environment.yml y Dockerfile.</translation>
    </message>
    <message>
        <source>If the file has another name, give that file as the project.</source>
        <translation>Si el archivo tiene otro nombre, indique ese archivo como proyecto.</translation>
    </message>
    <message>
        <source>There is no project at %1.</source>
        <translation>No hay ningún proyecto en %1.</translation>
    </message>
    <message>
        <source>Files include each other more than %1 levels deep.</source>
        <translation>Los archivos se incluyen entre sí con más de %1 niveles.</translation>
    </message>
    <message>
        <source>The wizard does not use this option.</source>
        <translation>El asistente no usa esta opción.</translation>
    </message>
    <message>
        <source>It has no wheel for %1.</source>
        <translation>No tiene ningún wheel para %1.</translation>
    </message>
    <message>
        <source>The index&apos;s %1 has the checksum %2.</source>
        <translation>El %1 del índice tiene la suma de comprobación %2.</translation>
    </message>
    <message>
        <source>The index has no such file that suits this machine.</source>
        <translation>El índice no tiene ese archivo para este equipo.</translation>
    </message>
    <message>
        <source>%1 (project)</source>
        <translation>%1 (proyecto)</translation>
    </message>
    <message>
        <source>The computation failed: %1</source>
        <translation>El cálculo falló: %1</translation>
    </message>
    <message>
        <source>Its result</source>
        <translation>Su resultado</translation>
    </message>
    <message>
        <source>Verified: a kernel ran on the GPU, and its result agrees with the CPU&apos;s.</source>
        <translation>Verificado: un kernel se ejecutó en la GPU, y su resultado coincide con el de la CPU.</translation>
    </message>
    <message>
        <source>The driver compiled a kernel, and ran it on each GPU with the right result.</source>
        <translation>El controlador compiló un kernel y lo ejecutó en cada GPU con el resultado correcto.</translation>
    </message>
    <message>
        <source>Give --add or --remove, not both.</source>
        <translation>Indique --add o --remove, pero no ambas.</translation>
    </message>
    <message>
        <source>With env: bash, zsh or fish. The default is the one that $SHELL names.</source>
        <translation>Con env: bash, zsh o fish. El predeterminado es el que indica $SHELL.</translation>
    </message>
    <message>
        <source>Leave the driver as it is</source>
        <translation>Dejar el controlador como está</translation>
    </message>
    <message>
        <source>Build it from source</source>
        <translation>Compilar desde el código fuente</translation>
    </message>
    <message>
        <source>Patch the headers</source>
        <translation>Parchear las cabeceras</translation>
    </message>
    <message>
        <source>Use the default compiler</source>
        <translation>Usar el compilador predeterminado</translation>
    </message>
    <message>
        <source>Keep the rolling packages</source>
        <translation>Conservar los paquetes de actualización continua</translation>
    </message>
    <message>
        <source>Use a new environment</source>
        <translation>Usar un entorno nuevo</translation>
    </message>
    <message>
        <source>Undo it</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Finish it or roll it back</source>
        <translation>Terminar o revertir</translation>
    </message>
    <message>
        <source>Repair libcuda in WSL2</source>
        <translation>Reparar libcuda en WSL2</translation>
    </message>
    <message>
        <source>Use driver %1</source>
        <translation>Usar el controlador %1</translation>
    </message>
    <message>
        <source>Try a newer driver</source>
        <translation>Probar un controlador más reciente</translation>
    </message>
    <message>
        <source>Use cuDNN %1</source>
        <translation>Usar cuDNN %1</translation>
    </message>
    <message>
        <source>Use NVIDIA&apos;s archives</source>
        <translation>Usar los archivos comprimidos de NVIDIA</translation>
    </message>
    <message>
        <source>Uninstall it</source>
        <translation>Desinstalar</translation>
    </message>
    <message>
        <source>Install the driver</source>
        <translation>Instalar el controlador</translation>
    </message>
    <message>
        <source>If the desktop does not come back, press Ctrl+Alt+F3, log in, and run this command. It undoes the driver change. Write it down or take a photo of it now.</source>
        <translation>Si el escritorio no vuelve a aparecer, presione Ctrl+Alt+F3, inicie sesión y ejecute este comando. Deshace el cambio de controlador. Anótelo o tómele una foto ahora.</translation>
    </message>
    <message>
        <source>%1 works with %2, and needs no activation.</source>
        <translation>%1 funciona con %2 y no necesita activación.</translation>
    </message>
    <message>
        <source>New terminals start with %1 activated.</source>
        <translation>Las terminales nuevas se abren con %1 activado.</translation>
    </message>
    <message>
        <source>nvcc is on the PATH in every new terminal.</source>
        <translation>nvcc está en el PATH en cada terminal nueva.</translation>
    </message>
    <message>
        <source>Remove the wizard&apos;s settings from your shell</source>
        <translation>Quitar de su shell los ajustes del asistente</translation>
    </message>
    <message>
        <source>Terminals that are already open do not change. Open a new one.</source>
        <translation>Las terminales ya abiertas no cambian. Abra una nueva.</translation>
    </message>
    <message>
        <source>No terminal program was found.</source>
        <translation>No se encontró ningún programa de terminal.</translation>
    </message>
    <message>
        <source>Open a terminal yourself, and paste these lines into it:</source>
        <translation>Abra usted una terminal y pegue en ella estas líneas:</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n más</numerusform>
            <numerusform>%n más</numerusform>
        </translation>
    </message>
    <message>
        <source>The driver change needs a restart</source>
        <translation>El cambio de controlador requiere un reinicio</translation>
    </message>
    <message>
        <source>Something needs fixing</source>
        <translation>Hay algo que corregir</translation>
    </message>
    <message>
        <source>One of your environments cannot use the GPU</source>
        <translation>Uno de sus entornos no puede usar la GPU</translation>
    </message>
    <message>
        <source>You can build CUDA programs here, but not run them</source>
        <translation>Aquí puede compilar programas CUDA, pero no ejecutarlos</translation>
    </message>
    <message>
        <source>Nothing is installed yet</source>
        <translation>Aún no hay nada instalado</translation>
    </message>
    <message>
        <source>Choose what you want to run, and the wizard installs the driver with it.</source>
        <translation>Elija lo que quiere ejecutar, y el asistente instalará también el controlador.</translation>
    </message>
    <message>
        <source>The GPU works</source>
        <translation>La GPU funciona</translation>
    </message>
    <message>
        <source>No problem was found</source>
        <translation>No se encontró ningún problema</translation>
    </message>
    <message>
        <source>Choose one of them on the Manage page, or name its full version or its folder (--prefix, --python).</source>
        <translation>Elija una en la página Administrar, o indique su versión completa o su carpeta (--prefix, --python).</translation>
    </message>
    <message>
        <source>Install something first (cuda-wizard install).</source>
        <translation>Instale algo primero (cuda-wizard install).</translation>
    </message>
    <message>
        <source>%1 does not find its own CUDA libraries, so the wizard links them into TensorFlow&apos;s folder.</source>
        <translation>%1 no encuentra sus propias bibliotecas de CUDA, así que el asistente las enlaza en la carpeta de TensorFlow.</translation>
    </message>
    <message>
        <source>Python %1, in %2</source>
        <translation>Python %1, en %2</translation>
    </message>
    <message>
        <source>Built from source, for Python %1</source>
        <translation>Compilado desde el código fuente, para Python %1</translation>
    </message>
    <message>
        <source>In a new environment, with Python %1</source>
        <translation>En un entorno nuevo, con Python %1</translation>
    </message>
    <message>
        <source>Replaces %1</source>
        <translation>Sustituye a %1</translation>
    </message>
    <message>
        <source>From packages</source>
        <translation>De paquetes</translation>
    </message>
    <message>
        <source>In the toolkit&apos;s folder</source>
        <translation>En la carpeta del toolkit</translation>
    </message>
    <message>
        <source>Stays</source>
        <extracomment>What becomes of one part of a stack.</extracomment>
        <translation>Se conserva</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Cambia</translation>
    </message>
    <message>
        <source>Included</source>
        <translation>Incluido</translation>
    </message>
    <message>
        <source>Not included</source>
        <translation>No incluido</translation>
    </message>
    <message>
        <source>To change the driver anyway, choose its branch (--driver-branch %1).</source>
        <translation>Para cambiar el controlador de todos modos, elija su rama (--driver-branch %1).</translation>
    </message>
    <message>
        <source>You can try that build anyway (--from-source).</source>
        <translation>Puede intentar esa compilación de todos modos (--from-source).</translation>
    </message>
    <message>
        <source>You can choose it yourself (--gpu %1).</source>
        <translation>Puede elegirla usted mismo (--gpu %1).</translation>
    </message>
    <message>
        <source>Fix it</source>
        <translation>Corregir</translation>
    </message>
    <message>
        <source>Make my %1 %2 work</source>
        <translation>Hacer que funcione mi %1 %2</translation>
    </message>
    <message numerus="yes">
        <source>There are %n such copies.</source>
        <translation>
            <numerusform>Hay %n copia así.</numerusform>
            <numerusform>Hay %n copias así.</numerusform>
        </translation>
    </message>
    <message>
        <source>Uninstall cuDNN %1</source>
        <translation>Desinstalar cuDNN %1</translation>
    </message>
    <message>
        <source>Install cuDNN %1</source>
        <translation>Instalar cuDNN %1</translation>
    </message>
    <message>
        <source>Finish the installation</source>
        <translation>Completar la instalación</translation>
    </message>
    <message>
        <source>Finish that upgrade with the package manager, or run: %1</source>
        <translation>Complete esa actualización con el gestor de paquetes, o ejecute: %1</translation>
    </message>
    <message>
        <source>Install the firmware</source>
        <translation>Instalar el firmware</translation>
    </message>
    <message>
        <source>Install that library</source>
        <translation>Instalar esa biblioteca</translation>
    </message>
    <message>
        <source>Use CUDA %1 in my shell</source>
        <translation>Usar CUDA %1 en mi shell</translation>
    </message>
    <message>
        <source>Update the initramfs</source>
        <translation>Actualizar el initramfs</translation>
    </message>
    <message>
        <source>Let the other GPU drive the screen</source>
        <translation>Usar la otra GPU para la pantalla</translation>
    </message>
    <message>
        <source>Install the driver for kernel %1</source>
        <translation>Instalar el controlador para el kernel %1</translation>
    </message>
    <message>
        <source>Upgrade the driver</source>
        <translation>Actualizar el controlador</translation>
    </message>
    <message>
        <source>Install the missing libraries</source>
        <translation>Instalar las bibliotecas que faltan</translation>
    </message>
    <message>
        <source>Remove the Linux driver</source>
        <translation>Quitar el controlador de Linux</translation>
    </message>
    <message>
        <source>Install that package</source>
        <translation>Instalar ese paquete</translation>
    </message>
    <message>
        <source>Reload nvidia-uvm</source>
        <translation>Recargar nvidia-uvm</translation>
    </message>
    <message>
        <source>Create that device</source>
        <translation>Crear ese dispositivo</translation>
    </message>
    <message>
        <source>Start Fabric Manager</source>
        <translation>Iniciar Fabric Manager</translation>
    </message>
    <message>
        <source>Install nvidia-fabricmanager %1, and run: %2</source>
        <translation>Instale nvidia-fabricmanager %1 y ejecute: %2</translation>
    </message>
    <message>
        <source>Install an older CUDA</source>
        <translation>Instalar un CUDA anterior</translation>
    </message>
    <message>
        <source>Add the toolkit to your shell&apos;s start-up file: %1</source>
        <translation>Añada el toolkit al archivo de inicio de su shell: %1</translation>
    </message>
    <message>
        <source>Uninstall the distribution&apos;s toolkit</source>
        <translation>Desinstalar el toolkit de la distribución</translation>
    </message>
    <message>
        <source>Remove the distribution&apos;s toolkit: %1</source>
        <translation>Elimine el toolkit de la distribución: %1</translation>
    </message>
    <message>
        <source>%1 downloaded. Checking and unpacking: %2%</source>
        <translation>%1 descargados. Comprobando y descomprimiendo: %2 %</translation>
    </message>
    <message>
        <source>Check the network and any proxy. Or use a mirror, or a bundle that was made on another machine (--mirror).</source>
        <translation>Compruebe la red y el proxy, si lo hay. O use una réplica, o un paquete sin conexión creado en otro equipo (--mirror).</translation>
    </message>
    <message>
        <source>The environment&apos;s packages, from conda-forge or a copy of it (--conda-channel).</source>
        <translation>Los paquetes del entorno, de conda-forge o de una copia de este (--conda-channel).</translation>
    </message>
    <message>
        <source>If the driver does not build for this kernel, try a newer driver from another source (--driver-route %1).</source>
        <translation>Si el controlador no compila para este kernel, pruebe uno más reciente de otra fuente (--driver-route %1).</translation>
    </message>
    <message>
        <source>Choose another folder (--prefix).</source>
        <translation>Elija otra carpeta (--prefix).</translation>
    </message>
    <message>
        <source>Uninstall it first (%1).</source>
        <translation>Desinstálelo primero (%1).</translation>
    </message>
    <message>
        <source>This plan changes nothing outside its folder, so it leaves the driver out. Install the driver separately (cuda-wizard install --driver --cuda %1).</source>
        <translation>Este plan no cambia nada fuera de su carpeta, así que omite el controlador. Instale el controlador por separado (cuda-wizard install --driver --cuda %1).</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) of input</source>
        <translation>
            <numerusform>%n línea de entrada</numerusform>
            <numerusform>%n líneas de entrada</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deletes %n installed file(s) from: %1</source>
        <translation>
            <numerusform>Borra %n archivo instalado de: %1</numerusform>
            <numerusform>Borra %n archivos instalados de: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Put nvcc on the PATH of the fish shell</source>
        <translation>Poner nvcc en el PATH del shell fish</translation>
    </message>
    <message>
        <source>Put nvcc on the PATH of zsh</source>
        <translation>Poner nvcc en el PATH de zsh</translation>
    </message>
    <message>
        <source>New terminals already use %1</source>
        <translation>Los terminales nuevos ya usan %1</translation>
    </message>
    <message>
        <source>%1 is read-only, so the wizard cannot add a line to it.</source>
        <translation>%1 es de solo lectura, así que el asistente no puede añadirle una línea.</translation>
    </message>
    <message>
        <source>Add these lines with the tool that manages that file:</source>
        <translation>Añada estas líneas con la herramienta que gestiona ese archivo:</translation>
    </message>
    <message>
        <source>Use %1 in every new terminal</source>
        <translation>Usar %1 en cada terminal nuevo</translation>
    </message>
    <message>
        <source>Create the folders for the settings</source>
        <translation>Crear las carpetas para los ajustes</translation>
    </message>
    <message>
        <source>New terminals no longer use %1.</source>
        <translation>Los terminales nuevos ya no usan %1.</translation>
    </message>
    <message>
        <source>Remove the wizard&apos;s line from %1</source>
        <translation>Quitar la línea del asistente de %1</translation>
    </message>
    <message>
        <source>%1 is read-only, so the wizard&apos;s line stays in it. It no longer does anything.</source>
        <translation>%1 es de solo lectura, así que la línea del asistente permanece en él. Ya no tiene efecto.</translation>
    </message>
    <message>
        <source>Delete that line</source>
        <translation>Borrar esa línea</translation>
    </message>
    <message>
        <source>You can still use it in a terminal (cuda-wizard env --cuda %1).</source>
        <translation>Aun así puede usarlo en un terminal (cuda-wizard env --cuda %1).</translation>
    </message>
    <message>
        <source>Choose that file again (--file), or another version (--cudnn).</source>
        <translation>Elija de nuevo ese archivo (--file), u otra versión (--cudnn).</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n action(s)</source>
        <translation>
            <numerusform>%1 de %n acción</numerusform>
            <numerusform>%1 de %n acciones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>damaged: %n file(s) missing or broken</source>
        <translation>
            <numerusform>dañado: %n archivo ausente o defectuoso</numerusform>
            <numerusform>dañado: %n archivos ausentes o defectuosos</numerusform>
        </translation>
    </message>
    <message>
        <source>Finish that run or roll it back first (cuda-wizard resume).</source>
        <translation>Primero termine esa ejecución o reviértala (cuda-wizard resume).</translation>
    </message>
    <message>
        <source>The peak speed of the %1 is not known.</source>
        <translation>Se desconoce la velocidad máxima de la %1.</translation>
    </message>
    <message>
        <source>The %1 is far slower than it should be: it reaches %2 of its peak speed in FP32.</source>
        <translation>La %1 es mucho más lenta de lo que debería: alcanza el %2 de su velocidad máxima en FP32.</translation>
    </message>
    <message>
        <source>The %1 reaches %2 of its peak speed in FP32, which is normal.</source>
        <translation>La %1 alcanza el %2 de su velocidad máxima en FP32, lo cual es normal.</translation>
    </message>
    <message numerus="yes">
        <source>All %n convolution(s) agree with the CPU&apos;s results.</source>
        <translation>
            <numerusform>%n convolución coincide con el resultado de la CPU.</numerusform>
            <numerusform>Las %n convoluciones coinciden con los resultados de la CPU.</numerusform>
        </translation>
    </message>
    <message>
        <source>By going on, you accept NVIDIA&apos;s terms: %1</source>
        <translation>Al continuar, acepta las condiciones de NVIDIA: %1</translation>
    </message>
    <message>
        <source>These programs may crash. Continue anyway?</source>
        <translation>Estos programas podrían fallar. ¿Continuar de todos modos?</translation>
    </message>
    <message>
        <source>Cancelling as soon as this step allows, unless it is too late to roll back.</source>
        <translation>Se cancelará en cuanto este paso lo permita, salvo que ya sea tarde para revertir los cambios.</translation>
    </message>
    <message>
        <source>To set this up in every new terminal, run: %1</source>
        <translation>Para configurar esto en cada terminal nueva, ejecute: %1</translation>
    </message>
    <message>
        <source>The installation was not rolled back.</source>
        <translation>La instalación no se ha revertido.</translation>
    </message>
    <message>
        <source>Left on this machine</source>
        <extracomment>The heading of a list of what remains after a removal.</extracomment>
        <translation>Aún queda en este equipo</translation>
    </message>
    <message>
        <source>Say what to uninstall: --cuda VERSION (with its libraries), --cudnn VERSION, --with NAME, --for FRAMEWORK, --route conda or --driver. To remove everything, use --all on its own.</source>
        <translation>Indique qué desinstalar: --cuda VERSION (con sus bibliotecas), --cudnn VERSION, --with NAME, --for FRAMEWORK, --route conda o --driver. Para quitarlo todo, use solo --all.</translation>
    </message>
    <message>
        <source>A conda environment can only be removed as a whole. Select it with either --for or --cuda.</source>
        <translation>Un entorno de conda solo se puede eliminar completo. Selecciónelo con --for o con --cuda, no con ambas.</translation>
    </message>
    <message>
        <source>With uninstall, --python must name an environment that the wizard created.</source>
        <translation>Con uninstall, --python debe indicar un entorno que haya creado el asistente.</translation>
    </message>
    <message>
        <source>Save this machine&apos;s details, to plan its installation on another machine.</source>
        <translation>Guarda los datos de este equipo, para planificar su instalación desde otro.</translation>
    </message>
    <message>
        <source>Show the compatible versions, and why they were chosen.</source>
        <translation>Muestra las versiones compatibles y por qué se eligieron.</translation>
    </message>
    <message>
        <source>Check a specific version for a specific GPU.</source>
        <translation>Comprueba una versión concreta para una GPU concreta.</translation>
    </message>
    <message>
        <source>Save the plan as a script that runs without the wizard.</source>
        <translation>Guarda el plan como un script que funciona sin el asistente.</translation>
    </message>
    <message>
        <source>Show the installation plan, ask for confirmation, run it and verify the result.</source>
        <translation>Muestra el plan de instalación, pide confirmación, lo ejecuta y verifica el resultado.</translation>
    </message>
    <message>
        <source>Install PyTorch in its own environment, and a driver if one is needed.</source>
        <translation>Instala PyTorch en un entorno propio, y un controlador si hace falta.</translation>
    </message>
    <message>
        <source>Install everything that a project&apos;s files require.</source>
        <translation>Instala todo lo que piden los archivos de un proyecto.</translation>
    </message>
    <message>
        <source>Install into your own folder, without root.</source>
        <translation>Instala en una carpeta suya, sin root.</translation>
    </message>
    <message>
        <source>Install from a script, without prompts.</source>
        <translation>Instala desde un script, sin preguntas.</translation>
    </message>
    <message>
        <source>Build for a TensorFlow and CUDA combination that has no wheel.</source>
        <translation>Compila para una combinación de TensorFlow y CUDA que no tiene wheel.</translation>
    </message>
    <message>
        <source>Upgrade to the newest compatible version, or to the one you name. The old version is kept.</source>
        <translation>Actualiza a la versión compatible más reciente, o a la que usted indique. La anterior se conserva.</translation>
    </message>
    <message>
        <source>Upgrade the toolkit and its libraries.</source>
        <translation>Actualiza el toolkit y sus bibliotecas.</translation>
    </message>
    <message>
        <source>Upgrade only the driver.</source>
        <translation>Actualiza solo el controlador.</translation>
    </message>
    <message>
        <source>Set an installed toolkit as the default.</source>
        <translation>Establece como predeterminado un toolkit instalado.</translation>
    </message>
    <message>
        <source>Compile a CUDA kernel, test and benchmark cuDNN on each GPU, and test a framework.</source>
        <translation>Compila un kernel de CUDA, prueba cuDNN y mide su rendimiento en cada GPU, y prueba un framework.</translation>
    </message>
    <message>
        <source>Check that JAX runs on the GPU.</source>
        <translation>Comprueba que JAX funciona en la GPU.</translation>
    </message>
    <message>
        <source>Write an anonymised report to attach to a forum post.</source>
        <translation>Genera un informe anonimizado para adjuntarlo a un mensaje en un foro.</translation>
    </message>
    <message>
        <source>List the driver, toolkits, libraries and frameworks, how each was installed, and available upgrades.</source>
        <translation>Lista el controlador, los toolkits, las bibliotecas y los frameworks, cómo se instalaron y las actualizaciones disponibles.</translation>
    </message>
    <message>
        <source>Also search that folder.</source>
        <translation>Busca también en esa carpeta.</translation>
    </message>
    <message>
        <source>To use that toolkit in this shell, pass the output to eval (in fish, to source).</source>
        <translation>Para usar ese toolkit en este shell, pase la salida a eval (en fish, a source).</translation>
    </message>
    <message>
        <source>Use the default toolkit in every new terminal.</source>
        <translation>Usa el toolkit predeterminado en cada terminal nueva.</translation>
    </message>
    <message>
        <source>Remove what you select with --cuda VERSION (includes its libraries), --cudnn VERSION, --with NAME, --for FRAMEWORK, --driver or --all.</source>
        <translation>Quita lo que seleccione con --cuda VERSION (incluye sus bibliotecas), --cudnn VERSION, --with NAME, --for FRAMEWORK, --driver o --all.</translation>
    </message>
    <message>
        <source>Remove that toolkit, no matter how it was installed.</source>
        <translation>Quita ese toolkit, sin importar cómo se instaló.</translation>
    </message>
    <message>
        <source>Remove everything except the driver.</source>
        <translation>Quita todo menos el controlador.</translation>
    </message>
    <message>
        <source>Undo the last change.</source>
        <translation>Deshace el último cambio.</translation>
    </message>
    <message>
        <source>Continue after a restart or an interrupted run.</source>
        <translation>Continúa tras un reinicio o tras una ejecución interrumpida.</translation>
    </message>
    <message>
        <source>After restarting, check that the new driver works.</source>
        <translation>Tras reiniciar, comprueba que el controlador nuevo funciona.</translation>
    </message>
    <message>
        <source>Download an offline bundle into a folder, to install from with --mirror.</source>
        <translation>Descarga un paquete sin conexión en una carpeta, para instalarlo con --mirror.</translation>
    </message>
    <message>
        <source>Make a bundle for an offline machine, from its saved details.</source>
        <translation>Crea un paquete sin conexión para un equipo sin red, a partir de sus datos guardados.</translation>
    </message>
    <message>
        <source>Print the chosen versions as a stack file, a Dockerfile or an Ansible playbook.</source>
        <translation>Imprime las versiones elegidas como archivo stack, Dockerfile o playbook de Ansible.</translation>
    </message>
    <message>
        <source>Pin the versions in a stack file, for install --stack.</source>
        <translation>Fija las versiones en un archivo stack, para install --stack.</translation>
    </message>
    <message>
        <source>Install the same versions on many machines.</source>
        <translation>Instala las mismas versiones en muchos equipos.</translation>
    </message>
    <message>
        <source>Show the size of the download cache, empty it with --clear, or limit it with --limit.</source>
        <translation>Muestra el tamaño de la caché de descargas, la vacía con --clear o la limita con --limit.</translation>
    </message>
    <message>
        <source>Print the repair as a script to run in Windows.</source>
        <translation>Imprime la reparación como un script para ejecutar en Windows.</translation>
    </message>
    <message>
        <source>Read the manual page without installing it.</source>
        <translation>Lea la página de manual sin instalarla.</translation>
    </message>
    <message>
        <source>Print the tab completion script for bash.</source>
        <translation>Imprime el script de autocompletado para bash.</translation>
    </message>
    <message>
        <source>Enable tab completion in every new terminal.</source>
        <translation>Activa el autocompletado en cada terminal nueva.</translation>
    </message>
    <message>
        <source>This question needs an answer, but there is no terminal: %1</source>
        <translation>Esta pregunta necesita respuesta, pero no hay ninguna terminal: %1</translation>
    </message>
    <message>
        <source>Copy the folder and the wizard to the other machine. Then run this there, with the folder&apos;s new path:</source>
        <translation>Copie la carpeta y el asistente al otro equipo. Después ejecute allí esto, con la nueva ruta de la carpeta:</translation>
    </message>
    <message>
        <source>These are the versions installed in %1. To export others, use --cuda.</source>
        <translation>Estas son las versiones instaladas en %1. Para exportar otras, use --cuda.</translation>
    </message>
    <message>
        <source>The cache in %1 uses %2. Its limit is %3.</source>
        <translation>La caché de %1 ocupa %2. Su límite es %3.</translation>
    </message>
    <message>
        <source>Read the requirements from this project folder or project file.</source>
        <translation>Lee los requisitos de esta carpeta o este archivo de proyecto.</translation>
    </message>
    <message>
        <source>The CUDA version. A partial version, such as 12, selects the newest matching release.</source>
        <translation>La versión de CUDA. Una versión parcial, como 12, elige la más reciente que coincida.</translation>
    </message>
    <message>
        <source>A file that you already have: a cuDNN archive, a toolkit runfile or a driver runfile. Can be given once for each kind.</source>
        <translation>Un archivo que usted ya tenga: un archivo comprimido de cuDNN, o el runfile de un toolkit o de un controlador. Se puede indicar uno de cada tipo.</translation>
    </message>
    <message>
        <source>Choose versions compatible with this environment or Python interpreter. If the framework is missing there, it is added.</source>
        <translation>Elige versiones compatibles con este entorno o intérprete de Python. Si le falta el framework, se le añade.</translation>
    </message>
    <message>
        <source>The Python version for a new environment, such as 3.12.</source>
        <translation>La versión de Python para un entorno nuevo, como 3.12.</translation>
    </message>
    <message>
        <source>An extra package for the environment, such as pandas or numpy&lt;2. Can be repeated.</source>
        <translation>Un paquete adicional para el entorno, como pandas o numpy&lt;2. Se puede repetir.</translation>
    </message>
    <message>
        <source>Install a toolkit for building extensions, even if the framework does not need one.</source>
        <translation>Instala un toolkit para compilar extensiones, aunque el framework no lo necesite.</translation>
    </message>
    <message>
        <source>Build TensorFlow from source, even if a compatible wheel exists.</source>
        <translation>Compila TensorFlow desde el código fuente, aunque haya un wheel compatible.</translation>
    </message>
    <message>
        <source>A package index to use for all wheels. If no wheels are needed, it replaces conda-forge.</source>
        <translation>Un índice de paquetes para todos los wheels. Si no hacen falta wheels, sustituye a conda-forge.</translation>
    </message>
    <message>
        <source>A package index to use instead of the framework&apos;s own. {variant} in the URL is replaced by a name such as cu126.</source>
        <translation>Un índice de paquetes que sustituye al del framework. {variant} en la URL se reemplaza por un nombre como cu126.</translation>
    </message>
    <message>
        <source>A conda channel to use instead of conda-forge.</source>
        <translation>Un canal de conda que se usa en lugar de conda-forge.</translation>
    </message>
    <message>
        <source>Also install the CUDA samples (CUDA 11.5 or older) and the packages that they need.</source>
        <translation>Instala también los ejemplos de CUDA (hasta CUDA 11.5) y los paquetes que necesitan.</translation>
    </message>
    <message>
        <source>With --route packages: keep the cuda package that follows the newest release, instead of replacing it with a pinned version.</source>
        <translation>Con --route packages: conserva el paquete cuda que sigue la versión más reciente, en vez de cambiarlo por una versión fija.</translation>
    </message>
    <message>
        <source>Do not install or download g++ for nvcc.</source>
        <translation>No instala ni descarga g++ para nvcc.</translation>
    </message>
    <message>
        <source>Make nvcc accept a gcc that is too new, instead of downloading a supported one. This can give wrong results.</source>
        <translation>Hace que nvcc acepte un gcc demasiado nuevo, en vez de descargar uno compatible. Puede dar resultados erróneos.</translation>
    </message>
    <message>
        <source>A GPU to choose versions for: a PCI ID such as 10de:2684, or all. Can be repeated.</source>
        <translation>Una GPU para la que elegir las versiones: un ID PCI como 10de:2684, o all. Se puede repetir.</translation>
    </message>
    <message>
        <source>Continue even if the versions are incompatible, a runfile has no known checksum, programs are using what will be removed, or the change cannot be undone.</source>
        <translation>Continúa aunque las versiones sean incompatibles, no se conozca la suma de comprobación de un runfile, haya programas usando lo que se va a quitar o el cambio no se pueda deshacer.</translation>
    </message>
    <message>
        <source>Leave out the static libraries, except the one that nvcc always links.</source>
        <translation>Omite las bibliotecas estáticas, salvo la que nvcc enlaza siempre.</translation>
    </message>
    <message>
        <source>Use the versions pinned in this stack file, made by export.</source>
        <translation>Usa las versiones fijadas en este archivo stack, generado con export.</translation>
    </message>
    <message>
        <source>The folder for toolkits (as DIR/cuda-X.Y) and environments. By default, toolkits go in /usr/local and environments in ~/.venvs.</source>
        <translation>La carpeta para los toolkits (como DIR/cuda-X.Y) y los entornos. De forma predeterminada, los toolkits van en /usr/local y los entornos en ~/.venvs.</translation>
    </message>
    <message>
        <source>A mirror (URL or folder) to use instead of NVIDIA&apos;s server.</source>
        <translation>Una réplica (URL o carpeta) que se usa en lugar del servidor de NVIDIA.</translation>
    </message>
    <message>
        <source>With uninstall: remove all CUDA software, or with --prefix only what is in that folder.</source>
        <translation>Con uninstall: quita todo el software de CUDA o, con --prefix, solo el de esa carpeta.</translation>
    </message>
    <message>
        <source>With cache: limit the cache to this many gigabytes from now on.</source>
        <translation>Con cache: limita la caché a estos gigabytes de ahora en adelante.</translation>
    </message>
    <message>
        <source>With env: add one line to the shell&apos;s startup file, such as ~/.bashrc, so that every new terminal has these settings.</source>
        <translation>Con env: añade una línea al archivo de inicio del shell, como ~/.bashrc, para que cada terminal nueva tenga estos ajustes.</translation>
    </message>
    <message>
        <source>With env: remove the wizard&apos;s lines from the shell&apos;s startup file, such as ~/.bashrc.</source>
        <translation>Con env: quita las líneas del asistente del archivo de inicio del shell, como ~/.bashrc.</translation>
    </message>
    <message>
        <source>Show the general help, or the help for a command.</source>
        <translation>Muestra la ayuda general, o la de un comando.</translation>
    </message>
    <message>
        <source>Lines not shown: %1. Use --json to list them all.</source>
        <translation>Líneas no mostradas: %1. Use --json para verlas todas.</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>Ignorado</translation>
    </message>
    <message>
        <source>%1, ResNet-50 layers, batch size %2: TFLOP/s and percentage of the GPU&apos;s peak</source>
        <translation>%1, capas de ResNet-50, tamaño de lote %2: TFLOP/s y porcentaje del rendimiento máximo de la GPU</translation>
    </message>
    <message>
        <source>Earlier results are in brackets: %1</source>
        <translation>Los resultados anteriores van entre paréntesis: %1</translation>
    </message>
    <message>
        <source>Which libraries are loaded</source>
        <translation>Qué bibliotecas se cargan</translation>
    </message>
    <message>
        <source>There is no graphical display, so the window cannot open. To continue in the terminal, run:</source>
        <translation>No hay pantalla gráfica, así que no se puede abrir la ventana. Para continuar en la terminal, ejecute:</translation>
    </message>
    <message>
        <source>bundle needs a folder to download into.</source>
        <translation>bundle necesita una carpeta en la que descargar.</translation>
    </message>
    <message>
        <source>The use command needs the version of an installed toolkit, such as 12.4.</source>
        <translation>El comando use necesita la versión de un toolkit instalado, como 12.4.</translation>
    </message>
    <message>
        <source>--file accepts at most one driver, one toolkit and one cuDNN. Patches are found automatically in the toolkit file&apos;s folder.</source>
        <translation>--file admite como máximo un controlador, un toolkit y un cuDNN. Los parches se buscan automáticamente en la carpeta del archivo del toolkit.</translation>
    </message>
    <message>
        <source>The stack file pins the versions, so --stack cannot be used with --%1.</source>
        <translation>El archivo stack fija las versiones, así que --stack no se puede usar con --%1.</translation>
    </message>
    <message>
        <source>--driver cannot be used with --prefix, --cudnn or --with.</source>
        <translation>--driver no se puede usar con --prefix, --cudnn ni --with.</translation>
    </message>
    <message>
        <source>A toolkit runfile cannot be used with that --route.</source>
        <translation>El runfile de un toolkit no se puede usar con ese valor de --route.</translation>
    </message>
    <message>
        <source>Packages always install into %1, so --route packages cannot be used with a different --prefix.</source>
        <translation>Los paquetes siempre se instalan en %1, así que --route packages no se puede usar con otro --prefix.</translation>
    </message>
    <message>
        <source>a version such as 3.12, without --python</source>
        <translation>una versión como 3.12, sin --python</translation>
    </message>
    <message>
        <source>--python cannot be used with --machine, or with --route conda, which creates a new environment.</source>
        <translation>--python no se puede usar con --machine ni con --route conda, que crea un entorno nuevo.</translation>
    </message>
    <message>
        <source>The conda route cannot install a toolkit or cuDNN from a local file.</source>
        <translation>La vía conda no puede instalar un toolkit ni cuDNN desde un archivo local.</translation>
    </message>
    <message>
        <source>%1 contains CUDA %2, not %3.</source>
        <translation>%1 contiene CUDA %2, no %3.</translation>
    </message>
    <message>
        <source>%1 contains cuDNN %2, not %3.</source>
        <translation>%1 contiene cuDNN %2, no %3.</translation>
    </message>
    <message>
        <source>This machine cannot run the project with the requirements in its files.</source>
        <translation>Este equipo no puede ejecutar el proyecto con los requisitos que indican sus archivos.</translation>
    </message>
    <message>
        <source>An export or bundle for other machines cannot contain only the driver, or include your own local files.</source>
        <translation>Una exportación o un paquete sin conexión para otros equipos no puede contener solo el controlador, ni incluir sus archivos locales.</translation>
    </message>
    <message>
        <source>The exact releases that are installed are not available, so others with the same major versions are used.</source>
        <translation>Las versiones exactas instaladas no están disponibles, así que se usan otras con la misma versión principal.</translation>
    </message>
    <message>
        <source>The wizard will not run %1, because it has no checksum to verify the file with.</source>
        <translation>El asistente no ejecutará %1, porque no tiene una suma de comprobación con la que verificar el archivo.</translation>
    </message>
    <message>
        <source>Choose the latest patch release of that TensorFlow version, or accept the unverified file (--force).</source>
        <translation>Elija la última revisión de esa versión de TensorFlow, o acepte el archivo sin verificar (--force).</translation>
    </message>
    <message>
        <source>The server cannot be reached, so only the releases in the cache are available.</source>
        <translation>No se puede acceder al servidor, así que solo están disponibles las versiones de la caché.</translation>
    </message>
    <message>
        <source>These packages did not come from a package index, so they are not carried over from the old environment: %1</source>
        <translation>Estos paquetes no proceden de un índice de paquetes, así que no se trasladan del entorno anterior: %1</translation>
    </message>
    <message>
        <source>%1, which contains files that no installer recorded.</source>
        <translation>%1, que contiene archivos que ningún instalador registró.</translation>
    </message>
    <message>
        <source>%1, a broken symbolic link.</source>
        <translation>%1, un enlace simbólico roto.</translation>
    </message>
    <message>
        <source>Lines in %1 that mention CUDA.</source>
        <translation>Líneas de %1 que mencionan CUDA.</translation>
    </message>
    <message>
        <source>Continue anyway</source>
        <translation>Continuar de todos modos</translation>
    </message>
    <message>
        <source>Continue without a compiler</source>
        <translation>Continuar sin compilador</translation>
    </message>
    <message>
        <source>The driver is removed, and the open-source nouveau driver is not blocked. The old kernel module stays loaded until the machine restarts.</source>
        <translation>El controlador se eliminó, y el controlador libre nouveau no está bloqueado. El módulo del kernel anterior sigue cargado hasta que se reinicie el equipo.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s installer cannot run while the desktop is running. The machine will boot into text mode, install the driver, which takes a few minutes, and restart again by itself. If that fails, all changes are rolled back.</source>
        <translation>El instalador de NVIDIA no puede ejecutarse con el escritorio en marcha. El equipo arrancará en modo texto, instalará el controlador, lo que tarda unos minutos, y volverá a reiniciarse automáticamente. Si eso falla, se revierten todos los cambios.</translation>
    </message>
    <message>
        <source>The driver is installed. Its kernel module is ready, and will be loaded when the machine restarts.</source>
        <translation>El controlador está instalado. Su módulo del kernel está listo y se cargará al reiniciar el equipo.</translation>
    </message>
    <message>
        <source>The kernel loads the driver at boot, so the fix needs a restart.</source>
        <translation>El kernel carga el controlador al arrancar, así que la corrección requiere un reinicio.</translation>
    </message>
    <message>
        <source>The driver change failed, and was rolled back during boot.</source>
        <translation>El cambio de controlador falló y se revirtió durante el arranque.</translation>
    </message>
    <message>
        <source>To use it, add this toolkit to your terminal&apos;s PATH.</source>
        <translation>Para usar nvcc, añada este toolkit al PATH de su terminal.</translation>
    </message>
    <message>
        <source>Your shell&apos;s startup file has no lines from the wizard</source>
        <translation>El archivo de inicio de su shell no tiene líneas del asistente</translation>
    </message>
    <message>
        <source>An earlier run was interrupted</source>
        <translation>Se interrumpió una ejecución anterior</translation>
    </message>
    <message>
        <source>Resume the build</source>
        <translation>Reanudar la compilación</translation>
    </message>
    <message>
        <source>Before restarting, you will see what to expect and how to undo the change.</source>
        <translation>Antes de reiniciar, verá qué va a ocurrir y cómo deshacer el cambio.</translation>
    </message>
    <message>
        <source>Secure Boot is blocking the driver</source>
        <translation>Secure Boot está bloqueando el controlador</translation>
    </message>
    <message>
        <source>The kernel module&apos;s signing key (MOK) was not enrolled at the last boot.</source>
        <translation>La clave de firma del módulo del kernel (MOK) no se inscribió en el último arranque.</translation>
    </message>
    <message>
        <source>Roll back the run with these undo commands, which were approved with its plan</source>
        <translation>Revertir la ejecución con estos comandos, que se aprobaron con su plan</translation>
    </message>
    <message>
        <source>Finish the run with these commands, as it is too late to roll back</source>
        <translation>Terminar la ejecución con estos comandos, pues ya no se puede revertir</translation>
    </message>
    <message>
        <source>Continue with these commands, starting with the one that was interrupted</source>
        <translation>Continuar con estos comandos, empezando por el que se interrumpió</translation>
    </message>
    <message>
        <source>Resume the interrupted build</source>
        <translation>Reanudar la compilación interrumpida</translation>
    </message>
    <message>
        <source>The interrupted run was: %1</source>
        <translation>La ejecución interrumpida era: %1</translation>
    </message>
    <message>
        <source>You can cancel the build instead (cuda-wizard undo).</source>
        <translation>También puede cancelar la compilación (cuda-wizard undo).</translation>
    </message>
    <message>
        <source>Clean up after an interrupted run</source>
        <translation>Limpiar tras una ejecución interrumpida</translation>
    </message>
    <message>
        <source>The last change was permanent, and cannot be undone.</source>
        <translation>El último cambio fue definitivo, y no se puede deshacer.</translation>
    </message>
    <message>
        <source>The last change, &quot;%1&quot;, was permanent. This undoes the change before it.</source>
        <translation>El último cambio, «%1», fue definitivo. Esto deshace el anterior.</translation>
    </message>
    <message>
        <source>More than one installation matches.</source>
        <translation>Hay más de una instalación que coincide.</translation>
    </message>
    <message>
        <source>Found instead: %1</source>
        <translation>En su lugar se encontró: %1</translation>
    </message>
    <message>
        <source>%1 is missing, perhaps because its disk is not mounted, so the wizard keeps its record of %2. To remove the record, uninstall that item by name.</source>
        <translation>Falta %1, quizá porque su disco no está montado, así que el asistente conserva su registro de %2. Para quitar el registro, desinstale ese elemento por su nombre.</translation>
    </message>
    <message>
        <source>There is no %1 in %2 that the wizard can upgrade.</source>
        <translation>En %2 no hay ningún %1 que el asistente pueda actualizar.</translation>
    </message>
    <message>
        <source>%1 (%2) was not compiled for the %3.</source>
        <translation>%1 (%2) no se compiló para la %3.</translation>
    </message>
    <message>
        <source>%1 needs cuDNN %2, which %3 does not include.</source>
        <translation>%1 necesita cuDNN %2, que %3 no incluye.</translation>
    </message>
    <message>
        <source>%1 needs Python %2 to %3, but the chosen version is %4.</source>
        <translation>%1 necesita Python %2 a %3, pero la versión elegida es %4.</translation>
    </message>
    <message>
        <source>CUDA %1 needs gcc %2 or older, which is not available on this system.</source>
        <translation>CUDA %1 necesita gcc %2 o anterior, que no está disponible en este sistema.</translation>
    </message>
    <message>
        <source>The build needs glibc %1 or older, but would have to use %2.</source>
        <translation>La compilación necesita glibc %1 o anterior, pero tendría que usar %2.</translation>
    </message>
    <message>
        <source>nvcc needs a C++ compiler (gcc %1 or older), but this system has no default compiler.</source>
        <translation>nvcc necesita un compilador de C++ (gcc %1 o anterior), pero este sistema no tiene compilador predeterminado.</translation>
    </message>
    <message>
        <source>%1 will be installed for use by nvcc only.</source>
        <translation>%1 se instalará solo para nvcc.</translation>
    </message>
    <message>
        <source>nvcc will use %1, and the default compiler does not change.</source>
        <translation>nvcc usará %1, y el compilador predeterminado no cambia.</translation>
    </message>
    <message>
        <source>conda-forge has a suitable compiler, but cannot be reached.</source>
        <translation>conda-forge tiene un compilador adecuado, pero no se puede acceder a él.</translation>
    </message>
    <message>
        <source>Or make nvcc accept the default compiler, at the risk of wrong results (%1).</source>
        <translation>O haga que nvcc acepte el compilador predeterminado, con riesgo de resultados erróneos (%1).</translation>
    </message>
    <message>
        <source>This line implies CUDA %1.</source>
        <translation>Esta línea implica CUDA %1.</translation>
    </message>
    <message>
        <source>The container image does not determine the CUDA version, because the packages include their own CUDA.</source>
        <translation>La imagen del contenedor no determina la versión de CUDA, porque los paquetes incluyen su propio CUDA.</translation>
    </message>
    <message>
        <source>This line and similar ones are ignored: NVIDIA&apos;s libraries are installed in the versions that %1 needs.</source>
        <translation>Esta línea y otras similares se ignoran: las bibliotecas de NVIDIA se instalan en las versiones que necesita %1.</translation>
    </message>
    <message>
        <source>The wizard chose %1, which is not what the project asks for in %2</source>
        <translation>El asistente eligió %1, que no es lo que pide el proyecto en %2</translation>
    </message>
    <message>
        <source>The build for CUDA %1 was chosen because it suits this machine. The project asks for CUDA %2 in %3</source>
        <translation>Se eligió la compilación para CUDA %1 porque se adapta a este equipo. El proyecto pide CUDA %2 en %3</translation>
    </message>
    <message>
        <source>No driver supports both GPUs: the %1 needs driver %2 or older, and the %3 needs driver %4 or newer.</source>
        <translation>Ningún controlador admite ambas GPU: la %1 necesita el controlador %2 o anterior, y la %3, el %4 o posterior.</translation>
    </message>
    <message>
        <source>No driver supports both GPUs: the %1 needs the proprietary kernel module, and the %2 needs the open one.</source>
        <translation>Ningún controlador sirve para ambas GPU: la %1 necesita el módulo propietario del kernel, y la %2, el abierto.</translation>
    </message>
    <message>
        <source>%1 is already installed in %2 and is kept. The other versions are chosen to match it.</source>
        <translation>%1 ya está instalado en %2 y se conserva. Las demás versiones se eligen para que sean compatibles con él.</translation>
    </message>
    <message>
        <source>%1 has to be built from source: its wheel, made for CUDA %2, is not compatible.</source>
        <translation>%1 debe compilarse desde el código fuente: su wheel, hecho para CUDA %2, no es compatible.</translation>
    </message>
    <message>
        <source>%1 is the newest compatible CUDA build on conda-forge.</source>
        <translation>%1 es la compilación compatible para CUDA más reciente de conda-forge.</translation>
    </message>
    <message>
        <source>%1 (%2) is the most suitable build of the requested version.</source>
        <translation>%1 (%2) es la compilación más adecuada de la versión pedida.</translation>
    </message>
    <message>
        <source>%1 (%2) is the newest build that supports the GPU and its current driver.</source>
        <translation>%1 (%2) es la compilación más reciente compatible con la GPU y su controlador actual.</translation>
    </message>
    <message>
        <source>It is added to %1, without changing anything already installed there.</source>
        <translation>Se añade a %1, sin cambiar nada de lo que hay allí.</translation>
    </message>
    <message>
        <source>It gets its own environment, created with %1.</source>
        <translation>Tendrá un entorno propio, creado con %1.</translation>
    </message>
    <message>
        <source>The wheel of %1 was not compiled for the %2.</source>
        <translation>El wheel de %1 no se compiló para la %2.</translation>
    </message>
    <message>
        <source>%1 has no precompiled code for the %2. The driver has to compile it on first use, which takes minutes and may fail.</source>
        <translation>%1 no tiene código precompilado para la %2. El controlador debe compilarlo en el primer uso, lo que tarda minutos y puede fallar.</translation>
    </message>
    <message>
        <source>%1 requires a TensorRT version that pip cannot install, so the wizard installs TensorFlow&apos;s corrected release, post1.</source>
        <translation>%1 requiere una versión de TensorRT que pip no puede instalar, así que el asistente instala la versión corregida de TensorFlow, post1.</translation>
    </message>
    <message>
        <source>%1 needs Python %2 to %3, and none of those is installed. The wizard installs %4 with %5, and leaves the system&apos;s Python unchanged.</source>
        <translation>%1 necesita Python de %2 a %3, y no hay ninguno de esos instalado. El asistente instala %4 con %5, y no cambia el Python del sistema.</translation>
    </message>
    <message>
        <source>%1 is known to fail on the %2. Use a newer release, or NVIDIA&apos;s container.</source>
        <translation>Se sabe que %1 falla en la %2. Use una versión más reciente, o el contenedor de NVIDIA.</translation>
    </message>
    <message>
        <source>Building %1 from source takes hours, and about %2 of disk space. An interrupted build resumes where it stopped.</source>
        <translation>Compilar %1 desde el código fuente tarda horas y ocupa aproximadamente %2 en disco. Una compilación interrumpida continúa donde se quedó.</translation>
    </message>
    <message>
        <source>No GPU was found, so the build targets compute capability %1. You can choose another GPU (--gpu).</source>
        <translation>No se encontró ninguna GPU, así que se compila para la capacidad de cómputo %1. Puede elegir otra GPU (--gpu).</translation>
    </message>
    <message>
        <source>The build is planned only because you asked for it. It is more likely to succeed in a container with an older distribution.</source>
        <translation>La compilación se planifica solo porque usted la pidió. Es más probable que funcione en un contenedor con una distribución más antigua.</translation>
    </message>
    <message>
        <source>The developers of %1 build it with clang, but no compatible clang is installed. With gcc the build may fail.</source>
        <translation>Los autores de %1 lo compilan con clang, y no hay ninguno compatible instalado. Con gcc la compilación puede fallar.</translation>
    </message>
    <message>
        <source>%1 includes its own CUDA, so it needs only the driver.</source>
        <translation>%1 trae su propio CUDA, así que solo necesita el controlador.</translation>
    </message>
    <message>
        <source>%1 is the newest allowed release that works with %2 on this GPU.</source>
        <translation>%1 es la versión permitida más reciente que funciona con %2 en esta GPU.</translation>
    </message>
    <message>
        <source>The project offers several GPU variants, and %1 was chosen.</source>
        <translation>El proyecto ofrece varias variantes para GPU, y se eligió %1.</translation>
    </message>
    <message>
        <source>For CUDA older than 12, conda-forge has the libraries but not nvcc. To compile CUDA code, install the toolkit another way.</source>
        <translation>Para versiones de CUDA anteriores a la 12, conda-forge tiene las bibliotecas pero no nvcc. Para compilar código CUDA, instale el toolkit por otra vía.</translation>
    </message>
    <message>
        <source>%1 includes its own cuDNN, which cannot be left out.</source>
        <translation>%1 trae su propio cuDNN, que no se puede omitir.</translation>
    </message>
    <message>
        <source>%1 in %2 is a CPU-only build. It cannot use the GPU with any driver or toolkit.</source>
        <translation>%1 en %2 es una compilación solo para CPU. No puede usar la GPU con ningún controlador ni toolkit.</translation>
    </message>
    <message>
        <source>The %1 in %2 is not compatible with the versions that you asked for.</source>
        <translation>El %1 de %2 no es compatible con las versiones que usted pidió.</translation>
    </message>
    <message>
        <source>The wizard does not replace packages in your environment. Uninstall it there yourself, or let the wizard create a new environment (leave out --python).</source>
        <translation>El asistente no sustituye paquetes de su entorno. Desinstálelo allí usted mismo, o deje que el asistente cree un entorno nuevo (omita --python).</translation>
    </message>
    <message>
        <source>The %1 was left out, because driver %2 is in use for another GPU and does not support this one.</source>
        <translation>La %1 se dejó fuera, porque el controlador %2 se usa para otra GPU y no admite esta.</translation>
    </message>
    <message>
        <source>%1 in %2 works now, but would stop working with driver %3.</source>
        <translation>%1 en %2 funciona ahora, pero dejaría de funcionar con el controlador %3.</translation>
    </message>
    <message>
        <source>%1 in %2 works with the cuDNN %3 in %4, but would stop working with %5.</source>
        <translation>%1 en %2 funciona con el cuDNN %3 de %4, pero dejaría de funcionar con %5.</translation>
    </message>
    <message>
        <source>Install it yourself afterwards, from %1</source>
        <translation>Instálelo usted después, desde %1</translation>
    </message>
    <message>
        <source>The closest compatible versions are %1.</source>
        <translation>La combinación compatible más cercana es %1.</translation>
    </message>
    <message>
        <source>If you use only the %1 (--gpu %2), you can install %3.</source>
        <translation>Si usa solo la %1 (--gpu %2), puede instalar %3.</translation>
    </message>
    <message>
        <source>WSL1 has no access to the GPU. Convert this distribution by running &quot;wsl --set-version NAME 2&quot; in Windows, or install a toolkit only to build programs (--no-driver).</source>
        <translation>WSL1 no tiene acceso a la GPU. Convierta esta distribución ejecutando «wsl --set-version NAME 2» en Windows, o instale un toolkit solo para compilar programas (--no-driver).</translation>
    </message>
    <message>
        <source>The wizard can install %1 only on %2 processors, but this machine is %3.</source>
        <translation>El asistente solo puede instalar %1 en procesadores %2, pero este equipo es %3.</translation>
    </message>
    <message>
        <source>No driver of branch %1 that supports the GPU is available for this system.</source>
        <translation>No hay disponible para este sistema ningún controlador de la rama %1 que admita la GPU.</translation>
    </message>
    <message>
        <source>That installation method offers no driver that supports both the GPU and CUDA %1. Driver %2 or later is needed.</source>
        <translation>Ese método de instalación no ofrece ningún controlador que admita la GPU y CUDA %1. Se necesita el controlador %2 o posterior.</translation>
    </message>
    <message>
        <source>The wheel of %1 is not compatible, and it cannot be built from source for the %2.</source>
        <translation>El wheel de %1 no es compatible, y no se puede compilar desde el código fuente para la %2.</translation>
    </message>
    <message>
        <source>%1 would use Python %2, which the project does not allow in %3</source>
        <translation>%1 usaría Python %2, que el proyecto no permite en %3</translation>
    </message>
    <message>
        <source>%1 needs Python %2 to %3, but %4 is version %5. Let the wizard create a new environment with a compatible Python (leave out --python).</source>
        <translation>%1 necesita Python %2 a %3, pero %4 es la versión %5. Deje que el asistente cree un entorno nuevo con un Python compatible (omita --python).</translation>
    </message>
    <message>
        <source>%1 has NVIDIA&apos;s wheels for CUDA %2. %3 needs the wheels for CUDA %4, which would overwrite their files. Let the wizard create a new environment (leave out --python).</source>
        <translation>%1 tiene los wheels de NVIDIA para CUDA %2. %3 necesita los wheels para CUDA %4, que sobrescribirían sus archivos. Deje que el asistente cree un entorno nuevo (omita --python).</translation>
    </message>
    <message>
        <source>%1 has to be installed into a toolkit, but this installation includes none. Choose another installation method.</source>
        <translation>%1 debe instalarse en un toolkit, pero esta instalación no incluye ninguno. Elija otro método de instalación.</translation>
    </message>
    <message>
        <source>%1 includes its own cuDNN, which is not version %2.</source>
        <translation>%1 incluye su propio cuDNN, que no es la versión %2.</translation>
    </message>
    <message>
        <source>%1 for CUDA %2 does not support the %3.</source>
        <translation>%1 para CUDA %2 no admite la %3.</translation>
    </message>
    <message>
        <source>Install into another folder, or install that cuDNN anyway (--cudnn %1).</source>
        <translation>Instale en otra carpeta, o instale ese cuDNN de todos modos (--cudnn %1).</translation>
    </message>
    <message>
        <source>The checksum of %1 does not match the file that NVIDIA published. It is damaged, or has been changed.</source>
        <translation>La suma de comprobación de %1 no coincide con la del archivo que publicó NVIDIA. Está dañado o se ha modificado.</translation>
    </message>
    <message>
        <source>If you trust where it came from, you can continue anyway (--force).</source>
        <translation>Si confía en su origen, puede continuar de todos modos (--force).</translation>
    </message>
    <message>
        <source>%1 for CUDA %2 is only available after logging in to NVIDIA&apos;s website. Download it there, and give the wizard the file.</source>
        <translation>%1 para CUDA %2 solo está disponible tras iniciar sesión en el sitio web de NVIDIA. Descárguelo allí e indique el archivo al asistente.</translation>
    </message>
    <message>
        <source>The server has no %1 that is compatible with CUDA %2.</source>
        <translation>El servidor no tiene ningún %1 compatible con CUDA %2.</translation>
    </message>
    <message>
        <source>The server has no compatible %1.</source>
        <translation>El servidor no tiene ningún %1 compatible.</translation>
    </message>
    <message>
        <source>The wizard knows no release of %1 that meets the project&apos;s requirement in %2</source>
        <translation>El asistente no conoce ninguna versión de %1 que cumpla el requisito del proyecto en %2</translation>
    </message>
    <message>
        <source>The wizard does not install a driver: there is no NVIDIA GPU, and you can build programs without a driver.</source>
        <translation>El asistente no instala ningún controlador: no hay ninguna GPU de NVIDIA, y puede compilar programas sin controlador.</translation>
    </message>
    <message>
        <source>The wizard does not install a driver.</source>
        <translation>El asistente no instala ningún controlador.</translation>
    </message>
    <message>
        <source>The wizard installs drivers only on %1. On this machine, install your distribution&apos;s driver.</source>
        <translation>El asistente solo instala controladores en %1. En este equipo, instale el controlador de su distribución.</translation>
    </message>
    <message>
        <source>Driver %1 stays: it supports CUDA %2.</source>
        <translation>El controlador %1 se conserva: admite CUDA %2.</translation>
    </message>
    <message>
        <source>The distribution has no compatible driver.</source>
        <translation>La distribución no tiene ningún controlador compatible.</translation>
    </message>
    <message>
        <source>CUDA %1 is the newest release available.</source>
        <translation>CUDA %1 es la versión más reciente disponible.</translation>
    </message>
    <message>
        <source>CUDA %1 is the newest that has a compatible %2.</source>
        <translation>CUDA %1 es la versión más reciente que tiene un %2 compatible.</translation>
    </message>
    <message>
        <source>CUDA %1 is installed from conda-forge into one of your environments. No separate toolkit is needed.</source>
        <translation>CUDA %1 se instala desde conda-forge en uno de sus entornos. No hace falta un toolkit aparte.</translation>
    </message>
    <message>
        <source>No CUDA Toolkit is needed: NVIDIA&apos;s wheels include the CUDA %1 libraries.</source>
        <translation>No hace falta el CUDA Toolkit: los wheels de NVIDIA traen las bibliotecas de CUDA %1.</translation>
    </message>
    <message>
        <source>No CUDA Toolkit is needed: the wheels of %1 include CUDA %2 and cuDNN.</source>
        <translation>No hace falta el CUDA Toolkit: los wheels de %1 traen CUDA %2 y cuDNN.</translation>
    </message>
    <message>
        <source>CUDA %1 is added for building extensions, and matches the CUDA version of the wheels. %2 itself does not need it.</source>
        <translation>Se añade CUDA %1 para compilar extensiones, y coincide con la versión de CUDA de los wheels. %2 en sí no lo necesita.</translation>
    </message>
    <message>
        <source>CUDA %1 stays: it is already in %2, and it is compatible.</source>
        <translation>CUDA %1 se conserva: ya está en %2 y es compatible.</translation>
    </message>
    <message>
        <source>CUDA %1 is chosen because the wheel of %2 works only with that release series.</source>
        <translation>Se elige CUDA %1 porque el wheel de %2 solo funciona con esa serie de versiones.</translation>
    </message>
    <message>
        <source>CUDA %1 matches the version that you asked for.</source>
        <translation>CUDA %1 corresponde a la versión que usted pidió.</translation>
    </message>
    <message>
        <source>CUDA %1 is the compatible release closest to the one that %2 was made for.</source>
        <translation>CUDA %1 es la versión compatible más cercana a aquella para la que se hizo %2.</translation>
    </message>
    <message>
        <source>CUDA %1 is the newest compatible release for that installation method.</source>
        <translation>CUDA %1 es la versión compatible más reciente con ese método de instalación.</translation>
    </message>
    <message>
        <source>It comes as NVIDIA&apos;s package %1, which never upgrades to another release series and includes no driver.</source>
        <translation>Se instala como el paquete %1 de NVIDIA, que nunca se actualiza a otra serie de versiones y no incluye controlador.</translation>
    </message>
    <message>
        <source>It is not available as an installable package in any repository for this release of your distribution.</source>
        <translation>No está disponible como paquete instalable en ningún repositorio para esta versión de su distribución.</translation>
    </message>
    <message>
        <source>Its runfile is not available.</source>
        <translation>Su runfile no está disponible.</translation>
    </message>
    <message>
        <source>It comes from NVIDIA&apos;s runfile. The driver in that runfile is not installed.</source>
        <translation>Procede del runfile de NVIDIA. El controlador incluido en él no se instala.</translation>
    </message>
    <message>
        <source>%1 stays: it is already in that toolkit, and it is compatible.</source>
        <translation>%1 se conserva: ya está en ese toolkit y es compatible.</translation>
    </message>
    <message>
        <source>%1 matches the version that you asked for.</source>
        <translation>%1 corresponde a la versión que usted pidió.</translation>
    </message>
    <message>
        <source>%1 is the last version that supports the %2.</source>
        <translation>%1 es la última versión que admite la %2.</translation>
    </message>
    <message>
        <source>%1 is the newest version that does not break the installed frameworks.</source>
        <translation>%1 es la versión más reciente con la que siguen funcionando los frameworks instalados.</translation>
    </message>
    <message>
        <source>%1 is the newest available version that %2 can load.</source>
        <translation>%1 es la versión disponible más reciente que %2 puede cargar.</translation>
    </message>
    <message>
        <source>%1 is the newest available version for CUDA %2.</source>
        <translation>%1 es la versión más reciente disponible para CUDA %2.</translation>
    </message>
    <message>
        <source>No cuDNN is added. To install one, specify its version.</source>
        <translation>No se añade cuDNN. Para instalarlo, indique su versión.</translation>
    </message>
    <message>
        <source>The project&apos;s files list no package that is known to use an NVIDIA GPU. If the project needs a framework, choose one (--for).</source>
        <translation>Los archivos del proyecto no incluyen ningún paquete del que se sepa que usa una GPU de NVIDIA. Si el proyecto necesita un framework, elija uno (--for).</translation>
    </message>
    <message>
        <source>%1 has no PyTorch, TensorFlow or JAX to match the other versions to. Choose a framework to add (--for).</source>
        <translation>%1 no tiene PyTorch, TensorFlow ni JAX con el que ajustar las demás versiones. Elija un framework para añadirlo (--for).</translation>
    </message>
    <message>
        <source>The wizard does not replace packages in your environment. Let it create a new environment (leave out --python).</source>
        <translation>El asistente no sustituye paquetes de su entorno. Deje que cree un entorno nuevo (omita --python).</translation>
    </message>
    <message>
        <source>No compatible combination of versions was found.</source>
        <translation>No se encontró ninguna combinación de versiones compatible.</translation>
    </message>
    <message>
        <source>To use those versions, add: %1</source>
        <translation>Para usar esas versiones, añada: %1</translation>
    </message>
    <message>
        <source>The GPU %1 is not in the catalog, so it is treated as one of the newest. Verify will show whether these versions work on it.</source>
        <translation>La GPU %1 no está en el catálogo, así que se trata como una de las más recientes. La verificación mostrará si la combinación funciona en ella.</translation>
    </message>
    <message>
        <source>CUDA %1 is older than the %2. Compile for compute capability %3: that code runs on this GPU, but cannot use its newest features.</source>
        <translation>CUDA %1 es anterior a la %2. Compile para la capacidad de cómputo %3: ese código funciona en esta GPU, pero no usa sus funciones más recientes.</translation>
    </message>
    <message>
        <source>The %1 works now, but the new driver does not support it.</source>
        <translation>La %1 funciona ahora, pero el nuevo controlador no la admite.</translation>
    </message>
    <message>
        <source>The %1 was not considered when these versions were chosen, and may not work with them.</source>
        <translation>La %1 no se tuvo en cuenta al elegir estas versiones, y puede que no funcione con ellas.</translation>
    </message>
    <message>
        <source>The driver supports CUDA %1 only in part: it cannot load PTX code, so compile machine code for your GPU. Driver %2 has no such limit.</source>
        <translation>El controlador admite CUDA %1 solo en parte: no puede cargar código PTX, así que compile código máquina para su GPU. El controlador %2 no tiene ese límite.</translation>
    </message>
    <message>
        <source>%1 is untested: it is a preview, has a known defect, or is newer than the wizard&apos;s catalog.</source>
        <translation>%1 no está probado: es una versión preliminar, tiene un defecto conocido o es más reciente que el catálogo del asistente.</translation>
    </message>
    <message>
        <source>No %1 is available for these versions, so it stays only in the toolkit that has it now.</source>
        <translation>No hay ningún %1 disponible para estas versiones, así que solo queda en el toolkit que lo tiene ahora.</translation>
    </message>
    <message>
        <source>This release has patches, and not all of them are in the same folder as your file: %1</source>
        <translation>Esta versión tiene parches, y no todos están en la misma carpeta que su archivo: %1</translation>
    </message>
    <message>
        <source>This is a Jetson, which needs the CUDA and the wheels from its JetPack. The versions shown here are for other machines.</source>
        <translation>Este equipo es un Jetson, que necesita el CUDA y los wheels de su JetPack. Las versiones que se muestran aquí son para otros equipos.</translation>
    </message>
    <message>
        <source>The wizard&apos;s catalog describes x86_64. Some releases are not available on %1.</source>
        <translation>El catálogo del asistente describe x86_64. Algunas versiones no están disponibles en %1.</translation>
    </message>
    <message>
        <source>Changes to the system are in progress.</source>
        <translation>Se están haciendo cambios en el sistema.</translation>
    </message>
    <message>
        <source>Another instance of the wizard is running.</source>
        <translation>Ya se está ejecutando otra instancia del asistente.</translation>
    </message>
    <message>
        <source>This wizard knows only releases published up to %1, so newer versions may exist. Update the wizard to see them.</source>
        <translation>Este asistente solo conoce las versiones publicadas hasta %1, así que puede haber otras más recientes. Actualice el asistente para verlas.</translation>
    </message>
    <message>
        <source>The kernel, the libraries and the settings were not checked, because this saved machine does not record them.</source>
        <translation>No se comprobaron el kernel, las bibliotecas ni los ajustes, porque este equipo guardado no los registra.</translation>
    </message>
    <message>
        <source>The environment variables of a new terminal were not checked, because the login shell did not respond.</source>
        <translation>No se comprobaron las variables de entorno de una terminal nueva, porque el shell de inicio de sesión no respondió.</translation>
    </message>
    <message>
        <source>The packages in %1 were not checked, because time ran out. You can check one environment at a time (--python).</source>
        <translation>No se comprobaron los paquetes de %1, porque se agotó el tiempo. Puede comprobar los entornos de uno en uno (--python).</translation>
    </message>
    <message>
        <source>No Python environment was found, so none was examined. If yours is in an unusual place, specify it (--python).</source>
        <translation>No se encontró ningún entorno de Python, así que no se examinó ninguno. Si el suyo está en un lugar poco habitual, indíquelo (--python).</translation>
    </message>
    <message>
        <source>Programs cannot use the GPU on this machine. Start by fixing the first error.</source>
        <translation>Los programas no pueden usar la GPU en este equipo. Empiece por corregir el primer error.</translation>
    </message>
    <message>
        <source>Install a compatible driver</source>
        <translation>Instalar un controlador compatible</translation>
    </message>
    <message>
        <source>Remove the driver to reinstall it</source>
        <translation>Quitar el controlador para reinstalarlo</translation>
    </message>
    <message>
        <source>No fix is needed if you use the other GPU for CUDA. To see which versions support all GPUs, run: cuda-wizard recommend --gpu all</source>
        <translation>No hay nada que corregir si usa la otra GPU para CUDA. Para ver qué versiones admiten todas las GPU, ejecute: cuda-wizard recommend --gpu all</translation>
    </message>
    <message>
        <source>Show versions for all GPUs</source>
        <translation>Mostrar versiones para todas las GPU</translation>
    </message>
    <message>
        <source>It is in LD_PRELOAD, but the wizard found no shell start-up file that adds it.</source>
        <translation>Está en LD_PRELOAD, pero el asistente no encontró ningún archivo de inicio del shell que lo añada.</translation>
    </message>
    <message>
        <source>That folder is in LD_LIBRARY_PATH, but the wizard found no shell start-up file that adds it.</source>
        <translation>Esa carpeta está en LD_LIBRARY_PATH, pero el asistente no encontró ningún archivo de inicio del shell que la añada.</translation>
    </message>
    <message>
        <source>It is in the ldconfig cache.</source>
        <translation>Está en la caché de ldconfig.</translation>
    </message>
    <message>
        <source>That folder is a standard system library folder.</source>
        <translation>Esa carpeta es una carpeta estándar de bibliotecas del sistema.</translation>
    </message>
    <message>
        <source>It is used instead of %1.</source>
        <translation>Se usa en lugar de %1.</translation>
    </message>
    <message>
        <source>%1 contains &quot;%2&quot;, but the wizard found no shell start-up file that sets it.</source>
        <translation>%1 contiene «%2», pero el asistente no encontró ningún archivo de inicio del shell que lo defina.</translation>
    </message>
    <message>
        <source>The cuDNN in %1 was copied without its symbolic links, so each library is there several times. That wastes %2, causes ldconfig warnings, and can make programs load one library twice.</source>
        <translation>El cuDNN de %1 se copió sin sus enlaces simbólicos, así que cada biblioteca está varias veces. Eso desperdicia %2, provoca avisos de ldconfig y puede hacer que los programas carguen una biblioteca dos veces.</translation>
    </message>
    <message>
        <source>%1 is a copy where there should be a symbolic link.</source>
        <translation>%1 es una copia, pero debería ser un enlace simbólico.</translation>
    </message>
    <message>
        <source>Replace the copies with symbolic links, and run: sudo ldconfig</source>
        <translation>Sustituya las copias por enlaces simbólicos y ejecute: sudo ldconfig</translation>
    </message>
    <message>
        <source>Reinstall cuDNN</source>
        <translation>Reinstalar cuDNN</translation>
    </message>
    <message>
        <source>Reinstall cuDNN completely: %1</source>
        <translation>Reinstale cuDNN por completo: %1</translation>
    </message>
    <message>
        <source>Could not check whether the libraries that %1 loads from other folders match its version.</source>
        <translation>No se pudo comprobar si las bibliotecas que %1 carga de otras carpetas son de su misma versión.</translation>
    </message>
    <message>
        <source>The cuDNN %1 in %2 finds libraries from cuDNN %3. If it loads one, its first convolution fails with SUBLIBRARY_VERSION_MISMATCH.</source>
        <translation>El cuDNN %1 de %2 encuentra bibliotecas de cuDNN %3. Si carga una, su primera convolución falla con SUBLIBRARY_VERSION_MISMATCH.</translation>
    </message>
    <message>
        <source>Make both cuDNN versions the same, remove the other one from the library search path, or run: %1</source>
        <translation>Iguale las dos versiones de cuDNN, quite la otra de la ruta de búsqueda de bibliotecas, o ejecute: %1</translation>
    </message>
    <message>
        <source>%1 is really a cuDNN of another major version. Major versions are not interchangeable, because their libraries and functions differ.</source>
        <translation>%1 es en realidad un cuDNN de otra versión principal. Las versiones principales no son intercambiables, porque sus bibliotecas y funciones difieren.</translation>
    </message>
    <message>
        <source>Delete that file or link, and install the version that your program needs: %1</source>
        <translation>Borre ese archivo o enlace e instale la versión que necesita su programa: %1</translation>
    </message>
    <message>
        <source>The cuDNN in %1 is missing some of its libraries, so it loads and then aborts at its first convolution.</source>
        <translation>Al cuDNN de %1 le faltan algunas bibliotecas, así que se carga y luego aborta en su primera convolución.</translation>
    </message>
    <message>
        <source>The library search path has no %1.</source>
        <translation>En la ruta de búsqueda de bibliotecas falta %1.</translation>
    </message>
    <message>
        <source>Found on this machine: %1.</source>
        <translation>Encontrado en este equipo: %1.</translation>
    </message>
    <message>
        <source>Remove the toolkit to reinstall it</source>
        <translation>Quitar el toolkit para reinstalarlo</translation>
    </message>
    <message>
        <source>Could not check whether the driver&apos;s packages match each other, because they cannot be listed.</source>
        <translation>No se pudo comprobar si los paquetes del controlador concuerdan entre sí, porque no se pueden enumerar.</translation>
    </message>
    <message>
        <source>Not fully installed: %1</source>
        <translation>Sin instalar por completo: %1</translation>
    </message>
    <message>
        <source>The driver&apos;s packages have different versions. This happens when they come from two repositories or driver branches.</source>
        <translation>Los paquetes del controlador tienen versiones distintas. Esto ocurre cuando proceden de dos repositorios o ramas del controlador.</translation>
    </message>
    <message>
        <source>Loaded: %1, according to /proc/driver/nvidia/version</source>
        <translation>Cargado: %1, según /proc/driver/nvidia/version</translation>
    </message>
    <message>
        <source>The driver&apos;s libraries are version %1, but the loaded kernel module is still %2. This happens when the driver is upgraded while it is running.</source>
        <translation>Las bibliotecas del controlador son de la versión %1, pero el módulo del kernel cargado sigue siendo el %2. Esto ocurre al actualizar el controlador mientras está en uso.</translation>
    </message>
    <message>
        <source>Remove the driver&apos;s libraries from the container image, so that the host&apos;s are used, and start the container again.</source>
        <translation>Quite las bibliotecas del controlador de la imagen del contenedor, para que se usen las del anfitrión, y vuelva a iniciar el contenedor.</translation>
    </message>
    <message>
        <source>Remove %1 from the library search path (see /etc/ld.so.conf.d), and run: sudo ldconfig</source>
        <translation>Quite %1 de la ruta de búsqueda de bibliotecas (vea /etc/ld.so.conf.d) y ejecute: sudo ldconfig</translation>
    </message>
    <message>
        <source>Remove %1 from that line, and open a new terminal.</source>
        <translation>Quite %1 de esa línea y abra una terminal nueva.</translation>
    </message>
    <message>
        <source>Remove %1 from that variable. If it is back in a new terminal, look for it in the scripts that your shell start-up files run.</source>
        <translation>Quite %1 de esa variable. Si reaparece en una terminal nueva, búsquelo en los scripts que ejecutan sus archivos de inicio del shell.</translation>
    </message>
    <message>
        <source>The loaded kernel module is version %1.</source>
        <translation>El módulo del kernel cargado es de la versión %1.</translation>
    </message>
    <message>
        <source>The driver is running, but programs cannot find its CUDA library, libcuda.</source>
        <translation>El controlador está en marcha, pero los programas no encuentran su biblioteca de CUDA, libcuda.</translation>
    </message>
    <message>
        <source>The library search path has no libcuda.so.1.</source>
        <translation>En la ruta de búsqueda de bibliotecas falta libcuda.so.1.</translation>
    </message>
    <message>
        <source>%1/libcuda.so.1 is a regular file, not a symbolic link.</source>
        <translation>%1/libcuda.so.1 es un archivo normal, no un enlace simbólico.</translation>
    </message>
    <message>
        <source>To stop the warning, print a script with &quot;cuda-wizard repair-wsl --script&quot;, and run that script in Windows.</source>
        <translation>Para eliminar el aviso, genere un script con «cuda-wizard repair-wsl --script» y ejecútelo en Windows.</translation>
    </message>
    <message>
        <source>Create a symbolic link libcuda.so in %1, and run: sudo ldconfig</source>
        <translation>Cree el enlace libcuda.so en %1 y ejecute: sudo ldconfig</translation>
    </message>
    <message>
        <source>Could not check whether the UUID in %1 belongs to a GPU, because the driver was not tested with it.</source>
        <translation>No se pudo comprobar si el UUID de %1 corresponde a una GPU, porque el controlador no se probó con él.</translation>
    </message>
    <message>
        <source>%1 matches no GPU, so it hides all GPUs from CUDA. nvidia-smi ignores this variable, and lists them anyway.</source>
        <translation>%1 no corresponde a ninguna GPU, así que las oculta todas a CUDA. nvidia-smi ignora esta variable y las muestra igualmente.</translation>
    </message>
    <message>
        <source>The job scheduler set this variable. Request a GPU from the scheduler.</source>
        <translation>El planificador de trabajos definió esta variable. Solicítele una GPU.</translation>
    </message>
    <message>
        <source>There is not even enough free memory to create a CUDA context.</source>
        <translation>No hay memoria libre ni siquiera para crear un contexto de CUDA.</translation>
    </message>
    <message>
        <source>Close the programs that nvidia-smi lists. To stop a framework from reserving all GPU memory, set TF_FORCE_GPU_ALLOW_GROWTH=true for TensorFlow, or XLA_PYTHON_CLIENT_PREALLOCATE=false for JAX.</source>
        <translation>Cierre los programas que muestra nvidia-smi. TF_FORCE_GPU_ALLOW_GROWTH=true evita que TensorFlow la ocupe toda, y XLA_PYTHON_CLIENT_PREALLOCATE=false, que lo haga JAX.</translation>
    </message>
    <message>
        <source>The driver was not tested, so it is not known whether it starts, or how much GPU memory is free.</source>
        <translation>No se probó el controlador, así que no se sabe si arranca ni cuánta memoria de la GPU está libre.</translation>
    </message>
    <message>
        <source>The driver does not start, and the wizard found no cause in the system&apos;s files.</source>
        <translation>El controlador no arranca, y el asistente no encontró la causa en los archivos del sistema.</translation>
    </message>
    <message>
        <source>Restart the container. A container can lose its GPUs when systemd is reloaded on the host.</source>
        <translation>Reinicie el contenedor. Un contenedor puede perder sus GPU cuando se recarga systemd en el anfitrión.</translation>
    </message>
    <message>
        <source>Install a working %1</source>
        <translation>Instalar un %1 que funcione</translation>
    </message>
    <message>
        <source>Install a compatible version in its own environment: %1</source>
        <translation>Instale una versión compatible en un entorno propio: %1</translation>
    </message>
    <message>
        <source>%1 is a CPU-only installation, and no driver or toolkit can make it use the GPU.</source>
        <translation>%1 es una instalación solo para CPU, y ningún controlador ni toolkit puede hacer que use la GPU.</translation>
    </message>
    <message>
        <source>Its environment has no jax_cuda plug-in.</source>
        <translation>Su entorno no tiene ningún complemento jax_cuda.</translation>
    </message>
    <message>
        <source>Its environment has no nvidia wheels, and there is no toolkit.</source>
        <translation>Su entorno no tiene wheels de nvidia, y no hay ningún toolkit.</translation>
    </message>
    <message>
        <source>%1 needs CUDA %2, which is installed but not on the library search path.</source>
        <translation>%1 necesita CUDA %2, que está instalado pero no en la ruta de búsqueda de bibliotecas.</translation>
    </message>
    <message>
        <source>%1 was built for CUDA %2. It loads the libraries of exactly that version, so an older or newer toolkit will not work.</source>
        <translation>%1 se compiló para CUDA %2. Carga las bibliotecas de esa versión exacta, así que no sirve un toolkit anterior ni posterior.</translation>
    </message>
    <message>
        <source>Install that CUDA version alongside the existing one: %1</source>
        <translation>Instale esa versión de CUDA junto a la existente: %1</translation>
    </message>
    <message>
        <source>%1 was not built for the %2. It reports the GPU as available, and then fails. A newer toolkit does not change that.</source>
        <translation>%1 no se compiló para la %2. Indica que la GPU está disponible, y luego falla. Un toolkit más reciente no cambia eso.</translation>
    </message>
    <message>
        <source>%1 loads an older %2 from %3 instead of its own copy.</source>
        <translation>%1 carga una %2 más antigua desde %3 en lugar de su propia copia.</translation>
    </message>
    <message>
        <source>%1 loads a different %2 from %3 instead of its own copy.</source>
        <translation>%1 carga otra %2 desde %3 en lugar de su propia copia.</translation>
    </message>
    <message>
        <source>Remove that folder from the variable, at least when you use this framework. The framework needs nothing from that folder.</source>
        <translation>Quite esa carpeta de la variable, al menos cuando use este framework. El framework no necesita nada de ella.</translation>
    </message>
    <message>
        <source>%1 has more than one cuDNN, and they overwrite or hide each other. This happens when frameworks share an environment.</source>
        <translation>%1 tiene más de un cuDNN, y se sobrescriben u ocultan entre sí. Esto ocurre cuando varios frameworks comparten un entorno.</translation>
    </message>
    <message>
        <source>%1 is version %2, but %3 %4 supports only Python %5 or older.</source>
        <translation>%1 es la versión %2, pero %3 %4 solo admite Python %5 o anterior.</translation>
    </message>
    <message>
        <source>If you need it, this command installs it with a compatible Python: %1</source>
        <translation>Si lo necesita, esta orden lo instala con un Python compatible: %1</translation>
    </message>
    <message>
        <source>The BIOS/UEFI firmware has not assigned the GPU a memory address range (PCI BAR), so no driver can access it.</source>
        <translation>El firmware BIOS/UEFI no ha asignado a la GPU un rango de direcciones de memoria (PCI BAR), así que ningún controlador puede acceder a ella.</translation>
    </message>
    <message>
        <source>Enable &quot;Above 4G Decoding&quot; in the BIOS/UEFI settings, or give the virtual machine a larger 64-bit MMIO space.</source>
        <translation>Active «Above 4G Decoding» en los ajustes de BIOS/UEFI, o dé a la máquina virtual un espacio MMIO de 64 bits mayor.</translation>
    </message>
    <message>
        <source>The %1 is reserved for a virtual machine, so this system cannot use it for CUDA. That is usually deliberate.</source>
        <translation>La %1 está reservada para una máquina virtual, así que este sistema no puede usarla para CUDA. Suele ser intencional.</translation>
    </message>
    <message>
        <source>Use it in that virtual machine. To use it on this system instead, remove the vfio-pci setting, run &quot;%1&quot;, and restart.</source>
        <translation>Úsela en esa máquina virtual. Para usarla en este sistema, quite el ajuste de vfio-pci, ejecute «%1» y reinicie.</translation>
    </message>
    <message>
        <source>The kernel&apos;s own driver, %1, is using the %2. It cannot run CUDA, and prevents NVIDIA&apos;s driver from loading.</source>
        <translation>El controlador propio del kernel, %1, está usando la %2. No puede ejecutar CUDA e impide que se cargue el controlador de NVIDIA.</translation>
    </message>
    <message>
        <source>Blacklist %1</source>
        <translation>Poner %1 en la lista negra</translation>
    </message>
    <message>
        <source>First fix any other problems with NVIDIA&apos;s kernel module. Then run &quot;%1&quot;, and restart.</source>
        <translation>Corrija primero los demás problemas del módulo del kernel de NVIDIA. Después ejecute «%1» y reinicie.</translation>
    </message>
    <message>
        <source>It is already blacklisted, so restart. If it still loads, the initramfs is out of date: run &quot;%1&quot;, and restart again.</source>
        <translation>Ya está en la lista negra, así que reinicie. Si se sigue cargando, el initramfs está desactualizado: ejecute «%1» y reinicie otra vez.</translation>
    </message>
    <message>
        <source>Enable the driver</source>
        <translation>Activar el controlador</translation>
    </message>
    <message>
        <source>Run &quot;%1&quot;, and restart. Do not edit that file: the program that disabled the driver would undo your edit.</source>
        <translation>Ejecute «%1» y reinicie. No edite ese archivo: el programa que desactivó el controlador desharía el cambio.</translation>
    </message>
    <message>
        <source>Remove %1 from the kernel command line in the boot loader&apos;s settings, and restart.</source>
        <translation>Quite %1 de la línea de órdenes del núcleo, en los ajustes del gestor de arranque, y reinicie.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s driver is disabled. A laptop&apos;s &quot;integrated graphics&quot; mode is a common cause.</source>
        <translation>El controlador de NVIDIA está desactivado. Una causa habitual es el modo «gráficos integrados» de un portátil.</translation>
    </message>
    <message>
        <source>Xorg is configured to use only NVIDIA&apos;s GPU, but another GPU drives the screen. On a laptop, this leaves the built-in screen black.</source>
        <translation>Xorg está configurado para usar solo la GPU de NVIDIA, pero otra GPU controla la pantalla. En un portátil, esto deja en negro la pantalla integrada.</translation>
    </message>
    <message>
        <source>The machine boots with the GPU at PCI address %1.</source>
        <translation>El equipo arranca con la GPU de la dirección PCI %1.</translation>
    </message>
    <message>
        <source>/usr/lib/wsl/lib/nvidia-smi is missing, or lists no GPU.</source>
        <translation>/usr/lib/wsl/lib/nvidia-smi no existe, o no muestra ninguna GPU.</translation>
    </message>
    <message>
        <source>Could not check whether there is a GPU, because the list of PCI devices cannot be read.</source>
        <translation>No se pudo comprobar si hay una GPU, porque no se puede leer la lista de dispositivos PCI.</translation>
    </message>
    <message>
        <source>/sys/bus/pci/devices lists no NVIDIA GPU.</source>
        <translation>/sys/bus/pci/devices no muestra ninguna GPU de NVIDIA.</translation>
    </message>
    <message>
        <source>If the computer has one, check its power cable and the graphics setting in the BIOS/UEFI.</source>
        <translation>Si el equipo tiene una, revise su cable de alimentación y el ajuste de gráficos de la BIOS/UEFI.</translation>
    </message>
    <message>
        <source>Disable that repository</source>
        <translation>Desactivar ese repositorio</translation>
    </message>
    <message>
        <source>Use NVIDIA&apos;s repository for debian13, which has a new key, or install from NVIDIA&apos;s archives. Do not weaken apt&apos;s security policy.</source>
        <translation>Use el repositorio de NVIDIA para debian13, que tiene una clave nueva, o instale desde los archivos comprimidos de NVIDIA. No debilite la política de seguridad de apt.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s repository for %1 is configured, but this system needs the one for %2. Its packages may need libraries that this release lacks.</source>
        <translation>Está configurado el repositorio de NVIDIA para %1, pero este sistema necesita el de %2. Sus paquetes pueden necesitar bibliotecas que faltan en esta versión.</translation>
    </message>
    <message>
        <source>Wait for it to finish. Never delete the lock file or kill that program.</source>
        <translation>Espere a que termine. Nunca borre el archivo de bloqueo ni mate ese programa.</translation>
    </message>
    <message>
        <source>A package installation was interrupted, and apt will not work until it is finished.</source>
        <translation>Se interrumpió una instalación de paquetes, y apt no hará nada hasta que se complete.</translation>
    </message>
    <message>
        <source>You use a proxy, but the package manager is not configured for one. sudo drops your proxy variables, so the package manager&apos;s downloads may fail. The wizard passes those variables on.</source>
        <translation>Usted usa un proxy, pero el gestor de paquetes no está configurado para ello. sudo descarta sus variables de proxy, así que las descargas del gestor pueden fallar. El asistente sí transmite esas variables.</translation>
    </message>
    <message>
        <source>Add the proxy to the package manager&apos;s settings, or use sudo --preserve-env=%1. Leave certificate checks on.</source>
        <translation>Indique el proxy en los ajustes del gestor de paquetes, o use sudo --preserve-env=%1. No desactive la comprobación de certificados.</translation>
    </message>
    <message>
        <source>Set TMPDIR to another folder when you run those installers yourself. The wizard does that automatically.</source>
        <translation>Apunte TMPDIR a otra carpeta cuando ejecute usted esos instaladores. El asistente lo hace automáticamente.</translation>
    </message>
    <message>
        <source>%1 is mounted with noexec, but NVIDIA&apos;s installers need to run programs from it.</source>
        <translation>%1 está montado con noexec, pero los instaladores de NVIDIA necesitan ejecutar programas desde ahí.</translation>
    </message>
    <message>
        <source>Could not check whether the kernel module is the open or the proprietary one.</source>
        <translation>No se pudo comprobar si el módulo del kernel es el abierto o el propietario.</translation>
    </message>
    <message>
        <source>Install that gcc, and use it only for this build: %1</source>
        <translation>Instale ese gcc y úselo solo para esta compilación: %1</translation>
    </message>
    <message>
        <source>Boot an older kernel from the boot menu, or install a newer driver: %1</source>
        <translation>Arranque un kernel anterior desde el menú de arranque, o instale un controlador más reciente: %1</translation>
    </message>
    <message>
        <source>The driver&apos;s packages contain a module built for one specific kernel. Upgrade the whole system, so that the module and the kernel match again, and restart. If you use another kernel flavour, run: %1</source>
        <translation>Los paquetes del controlador contienen un módulo compilado para un kernel concreto. Actualice todo el sistema, para que el módulo y el kernel vuelvan a coincidir, y reinicie. Si usa otra variante del kernel, ejecute: %1</translation>
    </message>
    <message>
        <source>Also install the package that keeps the kernel headers up to date.</source>
        <translation>Instale también el paquete que mantiene al día las cabeceras del kernel.</translation>
    </message>
    <message>
        <source>Could not check whether kernel %1 has NVIDIA&apos;s module, because its modules.dep cannot be read.</source>
        <translation>No se pudo comprobar si el kernel %1 tiene el módulo de NVIDIA, porque no se puede leer su modules.dep.</translation>
    </message>
    <message>
        <source>/lib/modules/%1/build has no kernel headers, which are needed to build the module.</source>
        <translation>/lib/modules/%1/build no tiene las cabeceras del kernel, necesarias para compilar el módulo.</translation>
    </message>
    <message>
        <source>%1 is left over from a driver that was removed.</source>
        <translation>%1 es un resto de un controlador que ya no está.</translation>
    </message>
    <message>
        <source>The driver has no module for kernel %1, so the GPU will stop working when you boot that kernel.</source>
        <translation>El controlador no tiene módulo para el kernel %1, así que la GPU dejará de funcionar cuando arranque ese kernel.</translation>
    </message>
    <message>
        <source>Could not check whether Secure Boot accepts the module, because the Secure Boot state, the signature or the list of keys cannot be read.</source>
        <translation>No se pudo comprobar si Secure Boot acepta el módulo, porque no se puede leer el estado de Secure Boot, la firma o la lista de claves.</translation>
    </message>
    <message>
        <source>Secure Boot blocks NVIDIA&apos;s kernel module, because it is not signed with a key that this machine trusts.</source>
        <translation>Secure Boot impide cargar el módulo de NVIDIA en el kernel, pues no está firmado con una clave en la que este equipo confíe.</translation>
    </message>
    <message>
        <source>Install your distribution&apos;s signed modules, or have DKMS sign this one and enrol its key with mokutil. Or disable Secure Boot.</source>
        <translation>Instale los módulos firmados de su distribución, o haga que DKMS firme este e inscriba su clave con mokutil. O desactive Secure Boot.</translation>
    </message>
    <message>
        <source>Reinstall %1</source>
        <translation>Reinstalar %1</translation>
    </message>
    <message>
        <source>It was built for CUDA %1, but the PyTorch in that environment was built for CUDA %2. Install the same version, built for PyTorch&apos;s CUDA: %3</source>
        <translation>Se compiló para CUDA %1, pero el PyTorch de ese entorno se compiló para CUDA %2. Instale la misma versión, compilada para el CUDA de PyTorch: %3</translation>
    </message>
    <message>
        <source>%1 in %2 loads %3 at run time, but will not find it. It may fail, or fall back to the CPU.</source>
        <translation>%1 en %2 carga %3 en tiempo de ejecución, pero no lo encontrará. Puede fallar o recurrir a la CPU.</translation>
    </message>
    <message>
        <source>%1 is a different major version, and cannot be used instead.</source>
        <translation>%1 es de otra versión principal y no puede usarse en su lugar.</translation>
    </message>
    <message>
        <source>%1 exists, but is not on the library search path.</source>
        <translation>%1 existe, pero no está en la ruta de búsqueda de bibliotecas.</translation>
    </message>
    <message>
        <source>It does not need an executable stack. To clear that flag, run: %1</source>
        <translation>No necesita una pila ejecutable. Para quitar esa marca, ejecute: %1</translation>
    </message>
    <message>
        <source>The installed copy matches neither package.</source>
        <translation>La copia instalada no coincide con ninguno de los dos paquetes.</translation>
    </message>
    <message>
        <source>The installed copy comes from %1.</source>
        <translation>La copia instalada procede de %1.</translation>
    </message>
    <message>
        <source>Uninstall it the same way that it was installed.</source>
        <translation>Desinstálelo con el mismo método con el que se instaló.</translation>
    </message>
    <message>
        <source>This machine is a Jetson. Its driver and CUDA come with JetPack, and the standard wheels cannot use its GPU.</source>
        <translation>Este equipo es un Jetson. Su controlador y CUDA vienen con JetPack, y los wheels estándar no pueden usar su GPU.</translation>
    </message>
    <message>
        <source>The system identifies itself as a Tegra.</source>
        <translation>El sistema se identifica como Tegra.</translation>
    </message>
    <message>
        <source>%1 in %2 is a CPU-only build.</source>
        <translation>%1 en %2 es una compilación solo para CPU.</translation>
    </message>
    <message>
        <source>Use NVIDIA&apos;s wheels for your JetPack and Python versions. Do not install another driver.</source>
        <translation>Use los wheels de NVIDIA para sus versiones de JetPack y Python. No instale otro controlador.</translation>
    </message>
    <message>
        <source>The host has a %1, but this container has no libcuda.so.1.</source>
        <translation>El host tiene una %1, pero este contenedor no tiene libcuda.so.1.</translation>
    </message>
    <message>
        <source>%1 exists, but /usr/bin/nvidia-ctk is missing.</source>
        <translation>%1 existe, pero falta /usr/bin/nvidia-ctk.</translation>
    </message>
    <message>
        <source>%1 is left over from an earlier driver. A newer file overrides it.</source>
        <translation>%1 es un resto de un controlador anterior. Un archivo más reciente tiene prioridad.</translation>
    </message>
    <message>
        <source>%1 refers to files of an earlier driver, so containers that request the GPU through CDI cannot start.</source>
        <translation>%1 hace referencia a archivos de un controlador anterior, así que los contenedores que piden la GPU mediante CDI no pueden iniciarse.</translation>
    </message>
    <message>
        <source>If it happens again, run &quot;sudo nvidia-bug-report.sh&quot; and send the report to the GPU&apos;s manufacturer.</source>
        <translation>Si vuelve a ocurrir, ejecute «sudo nvidia-bug-report.sh» y envíe el informe al fabricante de la GPU.</translation>
    </message>
    <message>
        <source>The GPU is not getting enough power, so the driver does not start it.</source>
        <translation>La GPU no recibe suficiente alimentación, así que el controlador no la inicia.</translation>
    </message>
    <message>
        <source>The GPU had an uncorrectable memory error, so results may have been wrong.</source>
        <translation>La memoria de la GPU ha tenido un error incorregible, así que puede haber habido resultados erróneos.</translation>
    </message>
    <message>
        <source>The GPU&apos;s firmware has stopped responding.</source>
        <translation>El firmware de la GPU ha dejado de responder.</translation>
    </message>
    <message>
        <source>This is a virtual GPU (vGPU), which the standard driver does not support.</source>
        <translation>Esta es una GPU virtual (vGPU), que el controlador estándar no admite.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s kernel module needs the drm module. This minimal kernel ships it in a separate package.</source>
        <translation>El módulo del kernel de NVIDIA necesita el módulo drm. Este kernel mínimo lo trae en un paquete aparte.</translation>
    </message>
    <message>
        <source>The kernel rejected a module because of its signature, and NVIDIA&apos;s module is not loaded.</source>
        <translation>El kernel rechazó un módulo por su firma, y el módulo de NVIDIA no está cargado.</translation>
    </message>
    <message>
        <source>Another driver was already using the GPU when NVIDIA&apos;s driver was loaded.</source>
        <translation>Otro controlador ya usaba la GPU cuando se cargó el de NVIDIA.</translation>
    </message>
    <message>
        <source>Find that driver with &quot;lspci -k -d 10de:&quot;. Blacklist it, run &quot;%1&quot;, and restart.</source>
        <translation>Identifique ese controlador con «lspci -k -d 10de:». Añádalo a la lista negra, ejecute «%1» y reinicie.</translation>
    </message>
    <message>
        <source>The kernel log was not checked, as only root can read it. Run: sudo dmesg | grep NVRM</source>
        <translation>No se comprobó el registro del kernel, porque solo root puede leerlo. Ejecute: sudo dmesg | grep NVRM</translation>
    </message>
    <message>
        <source>HMM is disabled in the settings of nvidia-uvm, but the loaded module still uses it.</source>
        <translation>HMM está desactivado en la configuración de nvidia-uvm, pero el módulo cargado aún lo usa.</translation>
    </message>
    <message>
        <source>CUDA does not start, though nvidia-smi works. On some kernels, this happens when nvidia-uvm fails to set up HMM, a memory feature that few programs use.</source>
        <translation>CUDA no arranca, aunque nvidia-smi funciona. En algunos kernels, esto ocurre cuando nvidia-uvm no logra configurar HMM, una función de memoria que pocos programas usan.</translation>
    </message>
    <message>
        <source>Restart if you have not done so since installing the driver. Otherwise, run &quot;sudo modprobe nvidia&quot; and &quot;sudo dmesg&quot; to see the cause.</source>
        <translation>Reinicie si no lo ha hecho desde que instaló el controlador. Si ya lo hizo, ejecute «sudo modprobe nvidia» y «sudo dmesg» para ver la causa.</translation>
    </message>
    <message>
        <source>/dev/nvidia-uvm is missing. CUDA needs this device, though nvidia-smi works without it.</source>
        <translation>Falta /dev/nvidia-uvm. CUDA necesita este dispositivo, aunque nvidia-smi funciona sin él.</translation>
    </message>
    <message>
        <source>nvidia-modprobe, which creates that device, is not installed.</source>
        <translation>nvidia-modprobe, que crea ese dispositivo, no está instalado.</translation>
    </message>
    <message>
        <source>The machine was suspended while a program was using the GPU, which left nvidia-uvm unusable.</source>
        <translation>El equipo se suspendió mientras un programa usaba la GPU, lo que dejó nvidia-uvm inutilizable.</translation>
    </message>
    <message>
        <source>Close the programs that use the GPU, and run: %1</source>
        <translation>Cierre los programas que usan la GPU y ejecute: %1</translation>
    </message>
    <message>
        <source>The driver was not started, so it is unknown whether nvidia-uvm still works after the suspend.</source>
        <translation>No se inició el controlador, así que no se sabe si nvidia-uvm sigue funcionando tras la suspensión.</translation>
    </message>
    <message>
        <source>The GPUs are connected by an NVSwitch, so Fabric Manager must be running, in exactly the same version as the driver.</source>
        <translation>Las GPU están conectadas por un NVSwitch, así que Fabric Manager debe estar en ejecución, con la misma versión exacta que el controlador.</translation>
    </message>
    <message>
        <source>The driver is too old for the %1.</source>
        <translation>El controlador es demasiado antiguo para la %1.</translation>
    </message>
    <message>
        <source>The driver is %1, and that GPU needs %2 or later.</source>
        <translation>El controlador es el %1, y esa GPU necesita el %2 o posterior.</translation>
    </message>
    <message>
        <source>Or install an older CUDA: %1</source>
        <translation>O instale un CUDA anterior: %1</translation>
    </message>
    <message>
        <source>Install compatible versions</source>
        <translation>Instalar versiones compatibles</translation>
    </message>
    <message>
        <source>Install the last versions that support this GPU: %1</source>
        <translation>Instale las últimas versiones que admiten esta GPU: %1</translation>
    </message>
    <message>
        <source>Add the toolkit to my shell</source>
        <translation>Añadir el toolkit a mi shell</translation>
    </message>
    <message>
        <source>A new terminal has no nvcc on its PATH. Do not install the distribution&apos;s toolkit to fix this: that would add a second, older toolkit.</source>
        <translation>En una terminal nueva, nvcc no está en el PATH. No instale el toolkit de la distribución para arreglarlo: añadiría un segundo toolkit, más antiguo.</translation>
    </message>
    <message>
        <source>nvcc is at %1/bin/nvcc.</source>
        <translation>nvcc está en %1/bin/nvcc.</translation>
    </message>
    <message>
        <source>The nvcc on the PATH does not belong to CUDA %1 in %2, so builds use a different toolkit than you may expect.</source>
        <translation>El nvcc del PATH no pertenece a CUDA %1 en %2, así que las compilaciones usan un toolkit distinto del que cabría esperar.</translation>
    </message>
    <message>
        <source>Then delete CMake&apos;s cache, which still points to the old toolkit.</source>
        <translation>Después borre la caché de CMake, que aún apunta al toolkit anterior.</translation>
    </message>
    <message>
        <source>Reinstall them. Your own files in that folder are kept.</source>
        <translation>Reinstálelos. Sus propios archivos de esa carpeta se conservan.</translation>
    </message>
    <message>
        <source>The nvcc in %1 supports gcc up to version %2, but has been set to accept any version. NVIDIA warns that this can give wrong results.</source>
        <translation>El nvcc de %1 admite gcc hasta la versión %2, pero se ha configurado para aceptar cualquiera. NVIDIA advierte de que puede dar resultados erróneos.</translation>
    </message>
    <message>
        <source>The nvcc in %1 refuses the default compiler, as it supports gcc only up to version %2. Prebuilt programs still run.</source>
        <translation>El nvcc de %1 rechaza el compilador predeterminado, pues admite gcc %2 como máximo. Los programas ya compilados sí funcionan.</translation>
    </message>
    <message>
        <source>Install a compatible compiler</source>
        <translation>Instalar un compilador compatible</translation>
    </message>
    <message>
        <source>Make nvcc use an older compiler, without changing the default compiler: %1</source>
        <translation>Haga que nvcc use un compilador anterior, sin cambiar el predeterminado: %1</translation>
    </message>
    <message>
        <source>The glibc version cannot be read, so it is unknown whether the toolkit&apos;s headers are compatible with it.</source>
        <translation>No se puede leer la versión de glibc, así que no se sabe si las cabeceras del toolkit son compatibles con ella.</translation>
    </message>
    <message>
        <source>Make nvcc use a compiler that has the headers of an older glibc: %1</source>
        <translation>Haga que nvcc use un compilador con las cabeceras de una glibc anterior: %1</translation>
    </message>
    <message>
        <source>Different tools show different CUDA versions here, which is normal. nvidia-smi shows the newest version that the driver supports, nvcc shows its toolkit&apos;s version, and each framework brings its own.</source>
        <translation>Distintas herramientas muestran aquí distintas versiones de CUDA, lo cual es normal. nvidia-smi muestra la más reciente que admite el controlador, nvcc muestra la de su toolkit y cada framework trae la suya.</translation>
    </message>
    <message>
        <source>No action is needed, unless you compile extensions for a framework. In that case, install the framework with the toolkit that matches its CUDA version (--with-toolkit).</source>
        <translation>No hace falta hacer nada, salvo que compile extensiones para un framework. En ese caso, instálelo con el toolkit que corresponde a su versión de CUDA (--with-toolkit).</translation>
    </message>
    <message>
        <source>Download the file again. If that does not help, the mirror or a proxy is altering it.</source>
        <translation>Vuelva a descargar el archivo. Si eso no ayuda, la réplica o un proxy lo están alterando.</translation>
    </message>
    <message>
        <source>The mirror is incomplete. If it is a bundle, install the versions listed in its stack file (--stack).</source>
        <translation>La réplica está incompleta. Si es un paquete sin conexión, instale las versiones que indica su archivo stack (--stack).</translation>
    </message>
    <message>
        <source>The server redirects from HTTPS to plain HTTP, so the file could be tampered with in transit.</source>
        <translation>El servidor redirige de HTTPS a HTTP sin cifrar, así que el archivo podría manipularse por el camino.</translation>
    </message>
    <message>
        <source>If your company inspects HTTPS, add its CA certificate to the system&apos;s trust store, or set SSL_CERT_FILE to that file. On a public network, sign in with a browser first.</source>
        <translation>Si su empresa inspecciona HTTPS, añada su certificado de CA al almacén de confianza del sistema, o indique ese archivo en SSL_CERT_FILE. En una red pública, inicie sesión primero con un navegador.</translation>
    </message>
    <message>
        <source>The proxy requires a user name and a password. They are missing or wrong.</source>
        <translation>El proxy requiere un nombre de usuario y una contraseña. Faltan o son incorrectos.</translation>
    </message>
    <message>
        <source>The server or a proxy requires a user name and a password. They are missing or wrong.</source>
        <translation>El servidor o un proxy requiere un nombre de usuario y una contraseña. Faltan o son incorrectos.</translation>
    </message>
    <message>
        <source>Check the user name and password in the mirror&apos;s address and in %1_proxy.</source>
        <translation>Compruebe el nombre de usuario y la contraseña en la dirección de la réplica y en %1_proxy.</translation>
    </message>
    <message>
        <source>The connection was interrupted.</source>
        <translation>La conexión se cortó.</translation>
    </message>
    <message>
        <source>The server sent a web page instead of the file. You may have to sign in to this network.</source>
        <translation>El servidor envió una página web en lugar del archivo. Puede que tenga que iniciar sesión en esta red.</translation>
    </message>
    <message>
        <source>The link %1 points outside the archive.</source>
        <translation>El enlace %1 apunta fuera del archivo comprimido.</translation>
    </message>
    <message>
        <source>The folder for %1 cannot be created.</source>
        <translation>No se puede crear la carpeta de %1.</translation>
    </message>
    <message>
        <source>It contains no program.</source>
        <translation>No contiene ningún programa.</translation>
    </message>
    <message>
        <source>The mirror contains no releases.</source>
        <translation>La réplica no contiene ninguna versión.</translation>
    </message>
    <message>
        <source>Specify the folder that contains cuda/redist and cudnn/redist.</source>
        <translation>Indique la carpeta que contiene cuda/redist y cudnn/redist.</translation>
    </message>
    <message>
        <source>It is not one of NVIDIA&apos;s NVIDIA-Linux-x86_64-….run or cuda_…_linux.run files, or it has been renamed.</source>
        <translation>No es uno de los archivos NVIDIA-Linux-x86_64-….run o cuda_…_linux.run de NVIDIA, o se le ha cambiado el nombre.</translation>
    </message>
    <message>
        <source>Specify the installer, %1, instead. Patches in the same folder are applied automatically.</source>
        <translation>Indique en su lugar el instalador, %1. Los parches de la misma carpeta se aplican automáticamente.</translation>
    </message>
    <message>
        <source>It is damaged or truncated, or it is not a tar archive.</source>
        <translation>Está dañado o truncado, o no es un archivo tar.</translation>
    </message>
    <message>
        <source>The path %1 points outside the archive&apos;s top folder.</source>
        <translation>La ruta %1 apunta fuera de la carpeta superior del archivo.</translation>
    </message>
    <message>
        <source>%1 is a device, a pipe or another special file. Only files, folders and links are allowed.</source>
        <translation>%1 es un dispositivo, una tubería u otro archivo especial. Solo se permiten archivos, carpetas y enlaces.</translation>
    </message>
    <message>
        <source>Its format is %1. The wizard reads only tar archives, uncompressed or compressed with xz or gzip.</source>
        <translation>Su formato es %1. El asistente solo lee archivos tar, sin comprimir o comprimidos con xz o gzip.</translation>
    </message>
    <message>
        <source>Unpacking it needs more memory than the limit of %1.</source>
        <translation>Descomprimirlo requiere más memoria que el límite de %1.</translation>
    </message>
    <message>
        <source>The packages that the installer of driver %1 needs to build the kernel module: %2.</source>
        <translation>Los paquetes que el instalador del controlador %1 necesita para compilar el módulo del kernel: %2.</translation>
    </message>
    <message>
        <source>The source code at %1, and everything that pip and Bazel download for the build.</source>
        <translation>El código fuente de %1, y todo lo que pip y Bazel descargan para la compilación.</translation>
    </message>
    <message>
        <source>These packages and their dependencies, from a package index (--index-url): %1.</source>
        <translation>Estos paquetes y sus dependencias, de un índice de paquetes (--index-url): %1.</translation>
    </message>
    <message>
        <source>The target machine needs no extra packages.</source>
        <translation>El equipo de destino no necesita más paquetes.</translation>
    </message>
    <message>
        <source>The target machine still needs, from its own package sources:</source>
        <translation>El equipo de destino aún necesita, de sus propias fuentes de paquetes:</translation>
    </message>
    <message>
        <source>A bundle cannot be created in %1.</source>
        <translation>No se puede crear un paquete sin conexión en %1.</translation>
    </message>
    <message>
        <source>%1 is not a folder that you can write to.</source>
        <translation>%1 no es una carpeta en la que usted pueda escribir.</translation>
    </message>
    <message>
        <source>Create a bundle of %1 in %2</source>
        <translation>Crear un paquete sin conexión de %1 en %2</translation>
    </message>
    <message>
        <source>To include the driver&apos;s packages, create the bundle on a machine or in a container that runs %1 and has that driver in its package sources.</source>
        <translation>Para incluir también los paquetes del controlador, cree el paquete sin conexión en un equipo o contenedor con %1 cuyas fuentes de paquetes tengan ese controlador.</translation>
    </message>
    <message>
        <source>A Dockerfile can be written only for versions that are installed from archives and wheels.</source>
        <translation>Solo se puede escribir un Dockerfile para versiones que se instalan desde archivos comprimidos y wheels.</translation>
    </message>
    <message>
        <source>%1 needs a runfile, packages, conda or a build from source.</source>
        <translation>%1 requiere un runfile, paquetes, conda o una compilación desde el código fuente.</translation>
    </message>
    <message>
        <source>An export cannot include these packages, which are installed only when you install the project (--project): %1</source>
        <translation>Una exportación no puede incluir estos paquetes, que solo se instalan al instalar el proyecto (--project): %1</translation>
    </message>
    <message>
        <source>The mirror is local to this machine. If the target machine has it at another location, pass: %1</source>
        <translation>La réplica es local de este equipo. Si en el equipo de destino está en otra ubicación, indique: %1</translation>
    </message>
    <message>
        <source>Each line must have the form &quot;key = value&quot;, or start with #.</source>
        <translation>Cada línea debe tener la forma «clave = valor» o empezar por #.</translation>
    </message>
    <message>
        <source>%2 is already set in line %1.</source>
        <translation>La línea %1 ya definió %2.</translation>
    </message>
    <message>
        <source>%1 expects %2.</source>
        <translation>%1 requiere %2.</translation>
    </message>
    <message>
        <source>A checksum must have 64 hexadecimal digits (0 to 9 and a to f).</source>
        <translation>Una suma de comprobación debe tener 64 dígitos hexadecimales (de 0 a 9 y de a a f).</translation>
    </message>
    <message>
        <source>%1 is not a saved machine description.</source>
        <translation>%1 no es una descripción guardada de un equipo.</translation>
    </message>
    <message>
        <source>Regenerate the boot menu</source>
        <translation>Regenerar el menú de arranque</translation>
    </message>
    <message>
        <source>Set the next boot to text mode, without nouveau</source>
        <translation>Hacer que el próximo arranque sea en modo texto, sin nouveau</translation>
    </message>
    <message>
        <source>Apply the same change to the boot entries</source>
        <translation>Aplicar el mismo cambio a las entradas de arranque</translation>
    </message>
    <message>
        <source>Do not start the desktop at the next boot</source>
        <translation>No iniciar el escritorio en el próximo arranque</translation>
    </message>
    <message>
        <source>Restore the default systemd target first, in case a later step fails</source>
        <translation>Restaurar primero el target predeterminado de systemd, por si falla un paso posterior</translation>
    </message>
    <message>
        <source>Restore the boot settings</source>
        <translation>Restaurar la configuración de arranque</translation>
    </message>
    <message>
        <source>Flush these changes to disk</source>
        <translation>Escribir estos cambios en el disco</translation>
    </message>
    <message>
        <source>Remove nouveau from the blacklist</source>
        <translation>Quitar nouveau de la lista negra</translation>
    </message>
    <message>
        <source>Stop configuring Xorg to use NVIDIA&apos;s driver</source>
        <translation>Dejar de configurar Xorg para usar el controlador de NVIDIA</translation>
    </message>
    <message>
        <source>Write a systemd unit that cleans up before the desktop starts, in case this run is interrupted</source>
        <translation>Escribir una unidad de systemd que limpie antes de que arranque el escritorio, por si esta ejecución se interrumpe</translation>
    </message>
    <message>
        <source>Enable the clean-up unit</source>
        <translation>Activar la unidad de limpieza</translation>
    </message>
    <message>
        <source>Remove the clean-up unit</source>
        <translation>Eliminar la unidad de limpieza</translation>
    </message>
    <message>
        <source>Switch the packages to driver %1</source>
        <translation>Cambiar los paquetes al controlador %1</translation>
    </message>
    <message>
        <source>Blacklist nouveau and nova, now that NVIDIA&apos;s module is installed</source>
        <translation>Añadir nouveau y nova a la lista negra, ahora que el módulo de NVIDIA está instalado</translation>
    </message>
    <message>
        <source>Delete the wizard&apos;s blacklist file for nouveau</source>
        <translation>Borrar el archivo de lista negra de nouveau creado por el asistente</translation>
    </message>
    <message>
        <source>Check that nouveau can load at the next boot</source>
        <translation>Comprobar que nouveau puede cargarse en el próximo arranque</translation>
    </message>
    <message>
        <source>Back up the driver files that NVIDIA&apos;s installer installed</source>
        <translation>Hacer una copia de seguridad de los archivos del controlador que puso el instalador de NVIDIA</translation>
    </message>
    <message>
        <source>Record which driver is installed</source>
        <translation>Registrar qué controlador está instalado</translation>
    </message>
    <message>
        <source>Create a folder with enough space for NVIDIA&apos;s installer</source>
        <translation>Crear una carpeta con espacio suficiente para el instalador de NVIDIA</translation>
    </message>
    <message>
        <source>Use the integrated GPU for the display, and NVIDIA&apos;s GPU on demand</source>
        <translation>Usar la GPU integrada para la pantalla, y la de NVIDIA bajo demanda</translation>
    </message>
    <message>
        <source>Start Fabric Manager at boot, for the NVSwitch</source>
        <translation>Iniciar Fabric Manager con el sistema, para el NVSwitch</translation>
    </message>
    <message>
        <source>If the driver does not build for this kernel, boot an older kernel and try again.</source>
        <translation>Si el controlador no compila para este kernel, arranque un kernel anterior y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>Install the driver as your system&apos;s documentation describes, then run the wizard without changing the driver (--no-driver).</source>
        <translation>Instale el controlador según la documentación de su sistema y después ejecute el asistente sin cambiar el controlador (--no-driver).</translation>
    </message>
    <message>
        <source>The installed driver can no longer be downloaded, so this change could not be undone.</source>
        <translation>El controlador instalado ya no se puede descargar, así que este cambio no se podría deshacer.</translation>
    </message>
    <message>
        <source>Update the system first, or continue anyway (--force).</source>
        <translation>Actualice primero el sistema, o continúe de todos modos (--force).</translation>
    </message>
    <message>
        <source>Create a signing key if there is none. It is kept after an undo, as other modules may be signed with it</source>
        <translation>Crear una clave de firma si no hay ninguna. Se conserva al deshacer, pues puede haber otros módulos firmados con ella</translation>
    </message>
    <message>
        <source>Let the akmods user, which builds the module, read the key</source>
        <translation>Permitir que el usuario akmods, que compila el módulo, lea la clave</translation>
    </message>
    <message>
        <source>Cancel any earlier enrolment request for this key, as it would keep its old password</source>
        <translation>Cancelar cualquier solicitud anterior de inscripción de esta clave, pues conservaría su contraseña antigua</translation>
    </message>
    <message>
        <source>Make the blue screen for MOK management wait for you at boot</source>
        <translation>Hacer que la pantalla azul «MOK management» le espere al arrancar</translation>
    </message>
    <message>
        <source>The key was not enrolled during the last boot, so Secure Boot refuses the driver.</source>
        <translation>La clave no se inscribió durante el último arranque, así que Secure Boot rechaza el controlador.</translation>
    </message>
    <message>
        <source>Make activating the environment also activate its toolkit, if it has one</source>
        <translation>Hacer que al activar el entorno se active también su toolkit, si lo tiene</translation>
    </message>
    <message>
        <source>Make deactivating the environment also deactivate its toolkit</source>
        <translation>Hacer que al desactivar el entorno se desactive también su toolkit</translation>
    </message>
    <message>
        <source>Make uv keep to the pinned versions while the environment is active</source>
        <translation>Hacer que uv respete las versiones fijadas mientras el entorno esté activo</translation>
    </message>
    <message>
        <source>Prevent a later pip install from replacing the CUDA build</source>
        <translation>Impedir que un pip install posterior sustituya la compilación para CUDA</translation>
    </message>
    <message>
        <source>Configure the environment&apos;s pip with the pinned versions and the package index</source>
        <translation>Configurar el pip del entorno con las versiones fijadas y el índice de paquetes</translation>
    </message>
    <message>
        <source>Let the environment&apos;s Python find the CUDA libraries without activation</source>
        <translation>Permitir que el Python del entorno encuentre las bibliotecas de CUDA sin activarlo</translation>
    </message>
    <message>
        <source>Write a Jupyter kernel spec for the environment</source>
        <translation>Escribir una especificación de kernel de Jupyter para el entorno</translation>
    </message>
    <message>
        <source>Make the kernel visible to Jupyter</source>
        <translation>Hacer que el kernel sea visible para Jupyter</translation>
    </message>
    <message>
        <source>The project installs packages from %1. Continue only if you trust that source. It is named in %2</source>
        <translation>El proyecto instala paquetes de %1. Continúe solo si confía en esa fuente. Se nombra en %2</translation>
    </message>
    <message>
        <source>Create the environment from conda-forge</source>
        <translation>Crear el entorno desde conda-forge</translation>
    </message>
    <message>
        <source>Set up a temporary copy of the verified micromamba</source>
        <translation>Preparar una copia temporal del micromamba verificado</translation>
    </message>
    <message>
        <source>An environment cannot be created in %1.</source>
        <translation>No se puede crear ningún entorno en %1.</translation>
    </message>
    <message>
        <source>The tools that create environments cannot handle the &quot;%1&quot; in that path.</source>
        <translation>Las herramientas que crean entornos no admiten «%1» en esa ruta.</translation>
    </message>
    <message>
        <source>Check that the environment was created</source>
        <translation>Comprobar que se creó el entorno</translation>
    </message>
    <message>
        <source>You started the wizard with sudo, so the environment will belong to root. To own it yourself, run the wizard without sudo.</source>
        <translation>Inició el asistente con sudo, así que el entorno pertenecerá a root. Para que sea suyo, ejecute el asistente sin sudo.</translation>
    </message>
    <message>
        <source>The partial build is kept in %1. Run the same command again to resume it.</source>
        <translation>La compilación parcial se conserva en %1. Ejecute de nuevo el mismo comando para reanudarla.</translation>
    </message>
    <message>
        <source>Check that the build tools are installed</source>
        <translation>Comprobar que las herramientas de compilación están instaladas</translation>
    </message>
    <message>
        <source>Use Bazel without its wrapper script, which may look for another version</source>
        <translation>Usar Bazel sin su script envoltorio, que podría buscar otra versión</translation>
    </message>
    <message>
        <source>Give Bazel a verified copy of an archive whose usual download fails its checksum</source>
        <translation>Dar a Bazel una copia verificada de un archivo cuya descarga habitual no supera la suma de comprobación</translation>
    </message>
    <message>
        <source>Download the source code at tag %1</source>
        <translation>Descargar el código fuente de la etiqueta %1</translation>
    </message>
    <message>
        <source>Configure the build with preset answers</source>
        <translation>Configurar la compilación con respuestas predefinidas</translation>
    </message>
    <message>
        <source>Check that the configuration was applied, so that the build is not CPU-only</source>
        <translation>Comprobar que se aplicó la configuración, para que la compilación no sea solo para CPU</translation>
    </message>
    <message>
        <source>A password or token is left out, because commands are shown and logged. Put it into ~/.netrc instead. It was found in %1</source>
        <translation>Se omite una contraseña o un token, porque los comandos se muestran y se registran. Póngalo en ~/.netrc. Se encontró en %1</translation>
    </message>
    <message>
        <source>A copy of %1 will be built, which runs its code with your permissions. It is named in %2</source>
        <translation>Se compilará una copia de %1, lo que ejecuta su código con los permisos de usted. Se nombra en %2</translation>
    </message>
    <message>
        <source>A package will be downloaded from the address in %1</source>
        <translation>Se descargará un paquete de la dirección indicada en %1</translation>
    </message>
    <message>
        <source>A package will be built, which runs its code with your permissions. It will be downloaded from the address in %1</source>
        <translation>Se descargará y compilará un paquete, lo que ejecuta su código con los permisos de usted. Su dirección está en %1</translation>
    </message>
    <message>
        <source>Pin the versions that may be installed</source>
        <translation>Fijar las versiones que se pueden instalar</translation>
    </message>
    <message>
        <source>Copy %1, so that building it does not change the project</source>
        <translation>Copiar %1, para que su compilación deje el proyecto como está</translation>
    </message>
    <message>
        <source>Install pip in the environment, so that the system&apos;s pip is never used there</source>
        <translation>Instalar pip en el entorno, para que allí nunca se use el pip del sistema</translation>
    </message>
    <message>
        <source>Clear the executable stack flag in the framework&apos;s libraries, as glibc 2.41 and later refuse it</source>
        <translation>Quitar la marca de pila ejecutable de las bibliotecas del framework, pues glibc 2.41 y posteriores la rechazan</translation>
    </message>
    <message>
        <source>Link the CUDA libraries and ptxas to where this TensorFlow release looks for them</source>
        <translation>Enlazar las bibliotecas de CUDA y ptxas donde los busca esta versión de TensorFlow</translation>
    </message>
    <message>
        <source>Create a virtual environment with Python %1</source>
        <translation>Crear un entorno virtual con Python %1</translation>
    </message>
    <message>
        <source>Get Python %1 with uv, and create a virtual environment with it</source>
        <translation>Hacer que uv obtenga Python %1, y crear con él un entorno virtual</translation>
    </message>
    <message>
        <source>Upgrade pip to a version that supports these wheels</source>
        <translation>Actualizar pip a una versión que admita estos wheels</translation>
    </message>
    <message>
        <source>Back up the existing packages&apos; files, in case any is overwritten</source>
        <translation>Hacer una copia de seguridad de los archivos de los paquetes existentes, por si se sobrescribe alguno</translation>
    </message>
    <message>
        <source>List the packages again, so that an undo removes only the new ones</source>
        <translation>Enumerar de nuevo los paquetes, para que al deshacer solo se eliminen los nuevos</translation>
    </message>
    <message>
        <source>If the new packages conflict with those in your environment, let the wizard create a new environment (leave out --python).</source>
        <translation>Si los paquetes nuevos entran en conflicto con los de su entorno, deje que el asistente cree un entorno nuevo (omita --python).</translation>
    </message>
    <message>
        <source>Reinstall the packages that have missing files, at the same versions</source>
        <translation>Reinstalar, en las mismas versiones, los paquetes que han perdido archivos</translation>
    </message>
    <message>
        <source>Check that the environment&apos;s Python finds %1</source>
        <translation>Comprobar que el Python del entorno encuentra %1</translation>
    </message>
    <message>
        <source>Record %1 as installed</source>
        <translation>Registrar %1 como instalado</translation>
    </message>
    <message>
        <source>Make a root-owned copy of %1</source>
        <translation>Hacer una copia de %1 que pertenezca a root</translation>
    </message>
    <message>
        <source>Move the checked files of %1 next to their destination</source>
        <translation>Mover los archivos comprobados de %1 junto a su destino</translation>
    </message>
    <message>
        <source>Make the files readable by everyone, and writable only by their owner</source>
        <translation>Hacer que todos puedan leer los archivos y solo su propietario modificarlos</translation>
    </message>
    <message>
        <source>These packages would upgrade to each new CUDA release, so they are replaced with pinned ones: %1. Your toolkits and the driver are kept. You can keep the rolling packages instead (--keep-rolling).</source>
        <translation>Estos paquetes se actualizarían a cada nueva versión de CUDA, así que se sustituyen por otros de versión fija: %1. Sus toolkits y el controlador se conservan. También puede conservar los paquetes de actualización continua (--keep-rolling).</translation>
    </message>
    <message>
        <source>You can also continue without a compiler for nvcc (--no-compiler).</source>
        <translation>También puede continuar sin un compilador para nvcc (--no-compiler).</translation>
    </message>
    <message>
        <source>The wizard has no published checksum for your file, so it checks only that the file is complete.</source>
        <translation>El asistente no tiene una suma de comprobación publicada para su archivo, así que solo comprueba que esté completo.</translation>
    </message>
    <message>
        <source>Install into the folder that contains the toolkits, not into a toolkit.</source>
        <translation>Instale en la carpeta que contiene los toolkits, no dentro de un toolkit.</translation>
    </message>
    <message>
        <source>%1 was installed in %2, but some of its files are now missing.</source>
        <translation>%1 se instaló en %2, y desde entonces ha perdido archivos.</translation>
    </message>
    <message>
        <source>Static libraries can be left out only when installing from archives, so this toolkit includes them.</source>
        <translation>Las bibliotecas estáticas solo se pueden omitir al instalar desde archivos comprimidos, así que este toolkit las incluye.</translation>
    </message>
    <message>
        <source>This plan does not include the samples. NVIDIA publishes them at https://github.com/NVIDIA/cuda-samples.</source>
        <translation>Este plan no incluye ejemplos. NVIDIA los publica en https://github.com/NVIDIA/cuda-samples.</translation>
    </message>
    <message>
        <source>The graphics samples need the development packages of freeglut, GLU, Xmu and Xi.</source>
        <translation>Los ejemplos gráficos necesitan los paquetes de desarrollo de freeglut, GLU, Xmu y Xi.</translation>
    </message>
    <message>
        <source>On this system, ldconfig warns that libcuda.so.1 is not a symbolic link. The wizard can fix that (cuda-wizard repair-wsl).</source>
        <translation>En este sistema, ldconfig avisa de que libcuda.so.1 no es un enlace simbólico. El asistente puede corregirlo (cuda-wizard repair-wsl).</translation>
    </message>
    <message>
        <source>cuDNN %1 stays in %2, so programs may load either that version or the new one. You can uninstall it (cuda-wizard uninstall --cudnn %1).</source>
        <translation>cuDNN %1 permanece en %2, así que los programas pueden cargar esa versión o la nueva. Puede desinstalarlo (cuda-wizard uninstall --cudnn %1).</translation>
    </message>
    <message>
        <source>Mark the remaining packages as manually installed, so that autoremove keeps them</source>
        <translation>Marcar los paquetes restantes como instalados manualmente, para que autoremove los conserve</translation>
    </message>
    <message>
        <source>The package manager was not queried, so the package names come from the wizard&apos;s catalog.</source>
        <translation>No se consultó al gestor de paquetes, así que los nombres de los paquetes proceden del catálogo del asistente.</translation>
    </message>
    <message>
        <source>The installed versions of these packages can no longer be downloaded, so they cannot be restored, even after a failure: %1</source>
        <translation>Las versiones instaladas de estos paquetes ya no se pueden descargar, así que no se pueden restaurar, ni siquiera tras un fallo: %1</translation>
    </message>
    <message>
        <source>Wait for any other package manager to finish</source>
        <translation>Esperar a que termine cualquier otro gestor de paquetes</translation>
    </message>
    <message>
        <source>Record the installed packages, and download those being replaced so that they can be restored</source>
        <translation>Registrar los paquetes instalados y descargar los que se van a sustituir, para poder restaurarlos</translation>
    </message>
    <message>
        <source>Remove the packages that pin apt to the earlier driver</source>
        <translation>Eliminar los paquetes que fijan apt al controlador anterior</translation>
    </message>
    <message>
        <source>Extract the signing key from NVIDIA&apos;s keyring package</source>
        <translation>Extraer la clave de firma del paquete keyring de NVIDIA</translation>
    </message>
    <message>
        <source>Pin the versions that later apt upgrades may install</source>
        <translation>Fijar las versiones que podrán instalar las futuras actualizaciones de apt</translation>
    </message>
    <message>
        <source>Make a root-owned copy of the bundle&apos;s packages</source>
        <translation>Hacer una copia de los paquetes del paquete sin conexión que pertenezca a root</translation>
    </message>
    <message>
        <source>Record the installed packages again</source>
        <translation>Registrar de nuevo los paquetes instalados</translation>
    </message>
    <message>
        <source>The installed copy does not include the static libraries.</source>
        <translation>La copia instalada no incluye las bibliotecas estáticas.</translation>
    </message>
    <message>
        <source>It was installed from downloads with different checksums.</source>
        <translation>Se instaló a partir de descargas con otras sumas de comprobación.</translation>
    </message>
    <message>
        <source>Uninstall it first. To check the stack file line by line, make a plan for an empty folder (--prefix).</source>
        <translation>Desinstálelo primero. Para comprobar el archivo stack línea por línea, cree un plan para una carpeta vacía (--prefix).</translation>
    </message>
    <message>
        <source>This machine&apos;s architecture is %1.</source>
        <translation>La arquitectura de este equipo es %1.</translation>
    </message>
    <message>
        <source>The selected versions do not include that component.</source>
        <translation>Las versiones elegidas no incluyen ese componente.</translation>
    </message>
    <message>
        <source>%1 has no checksum for %2, which is part of this installation.</source>
        <translation>%1 no tiene suma de comprobación para %2, que forma parte de esta instalación.</translation>
    </message>
    <message>
        <source>Line %2 of %1 requires: %3</source>
        <translation>La línea %2 de %1 requiere: %3</translation>
    </message>
    <message>
        <source>The requirement in line %2 of %1 cannot be met: %3</source>
        <translation>No se puede cumplir el requisito de la línea %2 de %1: %3</translation>
    </message>
    <message>
        <source>A restart is needed afterwards.</source>
        <translation>Después hay que reiniciar.</translation>
    </message>
    <message>
        <source>All changes can be undone. If a command fails, they are rolled back.</source>
        <translation>Todos los cambios se pueden deshacer. Si un comando falla, se revierten.</translation>
    </message>
    <message>
        <source>Besides running these commands, the wizard keeps a lock file, a log, a recovery script and functions.sh in %1.</source>
        <translation>Además de ejecutar estos comandos, el asistente guarda en %1 un archivo de bloqueo, un registro, un script de recuperación y functions.sh.</translation>
    </message>
    <message>
        <source>Uses about %1 of disk space.</source>
        <translation>Ocupa unos %1 de espacio en disco.</translation>
    </message>
    <message>
        <source>Record the state of the files after the change</source>
        <translation>Registrar el estado de los archivos tras el cambio</translation>
    </message>
    <message>
        <source>Fix the cause, then check the machine again.</source>
        <translation>Corrija la causa y vuelva a comprobar el equipo.</translation>
    </message>
    <message>
        <source>The wizard cannot tell which files in %1 belong to %2.</source>
        <translation>El asistente no puede saber qué archivos de %1 pertenecen a %2.</translation>
    </message>
    <message>
        <source>An earlier version of the wizard recorded only their sizes and timestamps, and the timestamps have changed.</source>
        <translation>Una versión anterior del asistente solo registró sus tamaños y fechas, y las fechas han cambiado.</translation>
    </message>
    <message>
        <source>The list of its installed files, %1, is missing.</source>
        <translation>Falta la lista de sus archivos instalados, %1.</translation>
    </message>
    <message>
        <source>The wizard can identify the files by size alone instead (--force).</source>
        <translation>El asistente puede identificar los archivos solo por su tamaño (--force).</translation>
    </message>
    <message>
        <source>%1 does not exist, so only the record of %2 is deleted. If it is on a disk that is not mounted, mount the disk first.</source>
        <translation>%1 no existe, así que solo se borra la ficha de %2. Si está en un disco sin montar, monte primero el disco.</translation>
    </message>
    <message>
        <source>Delete their folders if they are empty</source>
        <translation>Borrar sus carpetas, si están vacías</translation>
    </message>
    <message>
        <source>Remove its Jupyter kernel</source>
        <translation>Eliminar su kernel de Jupyter</translation>
    </message>
    <message>
        <source>The wizard does not run %1 as root, because other users can change it. Run it as its owner.</source>
        <translation>El asistente no ejecuta %1 como root, porque otros usuarios pueden modificarlo. Ejecútelo como su propietario.</translation>
    </message>
    <message>
        <source>Delete the files that select the compiler for %1</source>
        <translation>Borrar los archivos que seleccionan el compilador de %1</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) that were added or changed will be kept in %1: %2</source>
        <translation>
            <numerusform>Se conservará en %1 %n archivo añadido o modificado: %2</numerusform>
            <numerusform>Se conservarán en %1 %n archivos añadidos o modificados: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Update the search paths and the default toolkit</source>
        <translation>Actualizar las rutas de búsqueda y el toolkit predeterminado</translation>
    </message>
    <message>
        <source>These packages were added to %1 and will be removed with it: %2. A list of them is saved as %3.</source>
        <translation>Estos paquetes se añadieron a %1 y se eliminarán con él: %2. Su lista se guarda como %3.</translation>
    </message>
    <message>
        <source>%1 %2 in %3 may stop using the GPU, because it needs what will be removed: %4</source>
        <translation>%1 %2 en %3 puede dejar de usar la GPU, porque necesita lo que se va a eliminar: %4</translation>
    </message>
    <message>
        <source>Delete the folders of %1 if they are empty</source>
        <translation>Borrar las carpetas de %1, si están vacías</translation>
    </message>
    <message>
        <source>Remove %1 from update-alternatives</source>
        <translation>Quitar %1 de update-alternatives</translation>
    </message>
    <message>
        <source>Update the link to the default toolkit</source>
        <translation>Actualizar el enlace al toolkit predeterminado</translation>
    </message>
    <message>
        <source>Delete the undo data for earlier changes to it</source>
        <translation>Borrar los datos para deshacer sus cambios anteriores</translation>
    </message>
    <message>
        <source>Update the shared library cache</source>
        <translation>Actualizar la caché de bibliotecas compartidas</translation>
    </message>
    <message>
        <source>cuDNN %1 in %2 is not part of a toolkit, so it stays installed. You can uninstall it separately (cuda-wizard uninstall --cudnn %1).</source>
        <translation>cuDNN %1 en %2 no forma parte de un toolkit, así que sigue instalado. Puede desinstalarlo por separado (cuda-wizard uninstall --cudnn %1).</translation>
    </message>
    <message>
        <source>%1 used CUDA %2 in %3, which stays installed. You can uninstall it separately (cuda-wizard uninstall --cuda %2).</source>
        <translation>%1 usaba CUDA %2 en %3, que sigue instalado. Puede desinstalarlo por separado (cuda-wizard uninstall --cuda %2).</translation>
    </message>
    <message>
        <source>Other packages depend on the ones that would be removed, so the wizard stops.</source>
        <translation>Otros paquetes dependen de los que se eliminarían, así que el asistente se detiene.</translation>
    </message>
    <message>
        <source>Protect the remaining packages from removal</source>
        <translation>Evitar que se eliminen los paquetes restantes</translation>
    </message>
    <message>
        <source>%1 is not a copy of %2.</source>
        <translation>%1 no es una copia de %2.</translation>
    </message>
    <message>
        <source>Check that the line was changed</source>
        <translation>Comprobar que se cambió la línea</translation>
    </message>
    <message>
        <source>Delete the conflicting files</source>
        <translation>Borrar los archivos en conflicto</translation>
    </message>
    <message>
        <source>Download the file for %1 and use that instead (--file).</source>
        <translation>Descargue el archivo para %1 y úselo en su lugar (--file).</translation>
    </message>
    <message>
        <source>Add %1 to the library search path</source>
        <translation>Añadir %1 a la ruta de búsqueda de bibliotecas</translation>
    </message>
    <message>
        <source>Remove nvcc from every user&apos;s PATH</source>
        <translation>Quitar nvcc del PATH de todos los usuarios</translation>
    </message>
    <message>
        <source>Remove %1 from the library search path</source>
        <translation>Quitar %1 de la ruta de búsqueda de bibliotecas</translation>
    </message>
    <message>
        <source>Write the settings to a separate file</source>
        <translation>Escribir los ajustes en un archivo aparte</translation>
    </message>
    <message>
        <source>Add one line that loads that file</source>
        <translation>Añadir una línea que carga ese archivo</translation>
    </message>
    <message>
        <source>Delete the settings file that the line loads</source>
        <translation>Borrar el archivo de ajustes que carga esa línea</translation>
    </message>
    <message>
        <source>The replaced %1 is kept in %2, so that you can undo this change.</source>
        <translation>El %1 sustituido se guarda en %2, para que pueda deshacer este cambio.</translation>
    </message>
    <message>
        <source>Delete the existing %1, so that no part of it can be loaded</source>
        <translation>Borrar el %1 existente, para que no se pueda cargar ninguna parte de él</translation>
    </message>
    <message>
        <source>Disable the gcc version check</source>
        <translation>Desactivar la comprobación de la versión de gcc</translation>
    </message>
    <message>
        <source>Change the declarations of these functions to match glibc: %1</source>
        <translation>Adaptar a glibc las declaraciones de estas funciones: %1</translation>
    </message>
    <message>
        <source>Rename NVIDIA&apos;s nvcc</source>
        <translation>Renombrar el nvcc de NVIDIA</translation>
    </message>
    <message>
        <source>Copy only the missing or damaged files</source>
        <translation>Copiar solo los archivos ausentes o dañados</translation>
    </message>
    <message>
        <source>Set the new default in update-alternatives, so that package upgrades keep it</source>
        <translation>Fijar el nuevo predeterminado en update-alternatives, para que las actualizaciones de paquetes lo mantengan</translation>
    </message>
    <message>
        <source>The distribution&apos;s own toolkit has its nvcc in /usr/bin, so the default link cannot point to that toolkit.</source>
        <translation>El toolkit de la distribución tiene su nvcc en /usr/bin, así que el enlace predeterminado no puede apuntar a ese toolkit.</translation>
    </message>
    <message>
        <source>Configure the compiler to find the system&apos;s libraries too, and not to embed its own path in programs</source>
        <translation>Configurar el compilador para que también encuentre las bibliotecas del sistema y no incruste su ruta en los programas</translation>
    </message>
    <message>
        <source>Give that folder to an unprivileged user</source>
        <translation>Asignar esa carpeta a un usuario sin privilegios</translation>
    </message>
    <message>
        <source>Make %1 available to the installer</source>
        <translation>Poner %1 a disposición del instalador</translation>
    </message>
    <message>
        <source>Check that the installer created a toolkit</source>
        <translation>Comprobar que el instalador ha creado un toolkit</translation>
    </message>
    <message>
        <source>Write the toolkit&apos;s final path into its scripts</source>
        <translation>Escribir la ruta definitiva del toolkit en sus scripts</translation>
    </message>
    <message>
        <source>Delete NVIDIA&apos;s installation records, because the wizard keeps its own</source>
        <translation>Borrar los registros de instalación de NVIDIA, porque el asistente lleva los suyos</translation>
    </message>
    <message>
        <source>Install that with the package manager, or install CUDA 11.4.2 or later from NVIDIA&apos;s archives.</source>
        <translation>Instálelo con el gestor de paquetes, o instale CUDA 11.4.2 o posterior desde los archivos comprimidos de NVIDIA.</translation>
    </message>
    <message>
        <source>%1 exists but contains no toolkit. It will be renamed to %2.</source>
        <translation>%1 existe, pero no contiene ningún toolkit. Se renombrará como %2.</translation>
    </message>
    <message>
        <source>Move the conflicting files aside</source>
        <translation>Apartar los archivos en conflicto</translation>
    </message>
    <message>
        <source>nvcc cannot run from a path that contains any of the characters $ &quot; ` \ : ; so run it through %1, as the wizard&apos;s shell settings do.</source>
        <translation>nvcc no puede ejecutarse desde una ruta que contenga alguno de los caracteres $ &quot; ` \ : ; así que ejecútelo a través de %1, como hacen los ajustes de shell del asistente.</translation>
    </message>
    <message>
        <source>Create a symbolic link to the toolkit, from which nvcc can run</source>
        <translation>Crear un enlace simbólico al toolkit, desde el que nvcc pueda ejecutarse</translation>
    </message>
    <message>
        <source>Make the libraries available under both lib and lib64</source>
        <translation>Hacer que las bibliotecas estén disponibles en lib y en lib64</translation>
    </message>
    <message>
        <source>Write the version file that other tools look for</source>
        <translation>Escribir el archivo de versión que buscan otras herramientas</translation>
    </message>
    <message>
        <source>These are missing, perhaps because a disk is not mounted:</source>
        <translation>Falta lo siguiente, quizá porque un disco no está montado:</translation>
    </message>
    <message>
        <source>Mount the disk. If they were deleted permanently, uninstall them.</source>
        <translation>Monte el disco. Si se borró definitivamente, desinstálelo.</translation>
    </message>
    <message>
        <source>These files were changed later, and undoing would mix the earlier version with them:</source>
        <translation>Estos archivos se cambiaron después, y al deshacer se mezclaría la versión anterior con ellos:</translation>
    </message>
    <message>
        <source>The wizard cannot tell the installed files from other files in:</source>
        <translation>El asistente no puede distinguir los archivos instalados de los demás en:</translation>
    </message>
    <message>
        <source>Some folders are not writable in:</source>
        <translation>No se puede escribir en algunas carpetas de:</translation>
    </message>
    <message>
        <source>The earlier packages conflict with what is installed now:</source>
        <translation>Los paquetes anteriores entran en conflicto con lo que está instalado ahora:</translation>
    </message>
    <message>
        <source>Remove the conflicting packages, or install the driver that you want instead.</source>
        <translation>Elimine los paquetes en conflicto, o instale en su lugar el controlador que desee.</translation>
    </message>
    <message>
        <source>Undoing would leave an incomplete driver, because these packages were later marked, held, reinstalled or required by others:</source>
        <translation>Deshacer dejaría un controlador incompleto, porque después estos paquetes se marcaron, se retuvieron, se reinstalaron o pasaron a ser necesarios para otros:</translation>
    </message>
    <message>
        <source>Cancel the request to enrol the module signing key (MOK)</source>
        <translation>Cancelar la solicitud de registro de la clave de firma de módulos (MOK)</translation>
    </message>
    <message>
        <source>Restore the driver that came from NVIDIA&apos;s installer</source>
        <translation>Restaurar el controlador del instalador de NVIDIA</translation>
    </message>
    <message>
        <source>Update the system to match the restored files</source>
        <translation>Ajustar el sistema a los archivos restaurados</translation>
    </message>
    <message>
        <source>Check that everything is as it was before the change</source>
        <translation>Comprobar que todo está como antes del cambio</translation>
    </message>
    <message>
        <source>These files were changed later, and those changes are kept: %1</source>
        <translation>Estos archivos se cambiaron después, y esos cambios se conservan: %1</translation>
    </message>
    <message>
        <source>These files were deleted later, and will not be restored: %1</source>
        <translation>Estos archivos se borraron después, y no se restaurarán: %1</translation>
    </message>
    <message>
        <source>These packages are kept, because you marked or held them later: %1</source>
        <translation>Estos paquetes se conservan, porque usted los marcó o retuvo después: %1</translation>
    </message>
    <message>
        <source>These packages stay as they are, because they were updated later: %1</source>
        <translation>Estos paquetes se quedan como están, porque se actualizaron después: %1</translation>
    </message>
    <message>
        <source>These packages stay as they are, because other packages depend on them: %1</source>
        <translation>Estos paquetes se quedan como están, porque otros paquetes dependen de ellos: %1</translation>
    </message>
    <message>
        <source>This kernel stays because it is running. If the earlier driver has no module for it, boot the previous kernel. Running kernel: %1</source>
        <translation>Este kernel se conserva porque está en uso. Si el controlador anterior no tiene módulo para él, arranque el kernel previo. Kernel en uso: %1</translation>
    </message>
    <message>
        <source>These Python packages are kept, because they were updated later or other packages depend on them: %1</source>
        <translation>Estos paquetes de Python se conservan, porque se actualizaron después u otros paquetes dependen de ellos: %1</translation>
    </message>
    <message>
        <source>Undo the wizard&apos;s own lines, and keep the other lines</source>
        <translation>Deshacer las líneas del asistente y conservar las demás</translation>
    </message>
    <message>
        <source>Restore these files from their backup</source>
        <translation>Restaurar estos archivos desde su copia de seguridad</translation>
    </message>
    <message>
        <source>Restore their marks as manually or automatically installed</source>
        <translation>Restaurar sus marcas de instalación manual o automática</translation>
    </message>
    <message>
        <source>Restore the files that were moved aside</source>
        <translation>Restaurar los archivos que se apartaron</translation>
    </message>
    <message>
        <source>Make the previous change the next one to undo</source>
        <translation>Hacer que el cambio anterior sea el siguiente en deshacerse</translation>
    </message>
    <message>
        <source>Create the link libcuda.so, which cuDNN 8 needs</source>
        <translation>Crear el enlace libcuda.so, que cuDNN 8 necesita</translation>
    </message>
    <message>
        <source>ldconfig will still warn that libcuda.so.1 is not a symbolic link. The warning is harmless; only the repair in Windows stops it.</source>
        <translation>ldconfig seguirá avisando de que libcuda.so.1 no es un enlace simbólico. El aviso es inofensivo; solo la reparación en Windows lo evita.</translation>
    </message>
    <message>
        <source>An ARG in this image&apos;s name has no default value, so the image is ignored.</source>
        <translation>Un ARG del nombre de esta imagen no tiene valor predeterminado, así que se ignora la imagen.</translation>
    </message>
    <message>
        <source>The wizard does not understand this line, so it is ignored.</source>
        <translation>El asistente no entiende esta línea, así que se ignora.</translation>
    </message>
    <message>
        <source>It is not a file, or you do not have permission to read it.</source>
        <translation>No es un archivo, o no tiene permiso para leerlo.</translation>
    </message>
    <message>
        <source>The wizard never runs a project&apos;s code, so it cannot read this file.</source>
        <translation>El asistente nunca ejecuta código de un proyecto, así que no puede leer este archivo.</translation>
    </message>
    <message>
        <source>This line is ignored, because %1 takes priority.</source>
        <translation>Esta línea se ignora, porque %1 tiene prioridad.</translation>
    </message>
    <message>
        <source>%1 has no file that lists its dependencies.</source>
        <translation>%1 no tiene ningún archivo que enumere sus dependencias.</translation>
    </message>
    <message>
        <source>The project has no such file, so this line is ignored.</source>
        <translation>El proyecto no tiene ese archivo, así que se ignora esta línea.</translation>
    </message>
    <message>
        <source>The project itself is not installed, because that would write to its folder. Run it from that folder.</source>
        <translation>El proyecto en sí no se instala, porque eso escribiría en su carpeta. Ejecútelo desde esa carpeta.</translation>
    </message>
    <message>
        <source>%1 could not get the list of versions from conda-forge.</source>
        <translation>%1 no pudo obtener la lista de versiones de conda-forge.</translation>
    </message>
    <message>
        <source>Check the network and that tool&apos;s settings, or use a mirror of the channel (--conda-channel).</source>
        <translation>Compruebe la red y los ajustes de esa herramienta, o use una réplica del canal (--conda-channel).</translation>
    </message>
    <message>
        <source>%1 is a transitional package that installs a different driver branch.</source>
        <translation>%1 es un paquete de transición que instala otra rama del controlador.</translation>
    </message>
    <message>
        <source>These package sources do not answer: %1</source>
        <translation>Estas fuentes de paquetes no responden: %1</translation>
    </message>
    <message>
        <source>Fix that problem, choose another source for the toolkit or the driver (--route, --driver-route), or leave the driver as it is (--no-driver).</source>
        <translation>Corrija el problema, elija otra fuente para el toolkit o el controlador (--route, --driver-route), o deje el controlador como está (--no-driver).</translation>
    </message>
    <message>
        <source>Install the toolkit from NVIDIA&apos;s archives instead (--route archives).</source>
        <translation>Instale el toolkit desde los archivos comprimidos de NVIDIA en su lugar (--route archives).</translation>
    </message>
    <message>
        <source>The installed versions of these packages can no longer be downloaded, so it would be impossible to undo this change.</source>
        <translation>Las versiones instaladas de estos paquetes ya no se pueden descargar, así que sería imposible deshacer este cambio.</translation>
    </message>
    <message>
        <source>Update the system first, or install the toolkit from NVIDIA&apos;s archives (--route archives).</source>
        <translation>Actualice primero el sistema, o instale el toolkit desde los archivos comprimidos de NVIDIA (--route archives).</translation>
    </message>
    <message>
        <source>%1 is damaged, and was installed from a file that you provided.</source>
        <translation>%1 está dañado, y se instaló desde un archivo que usted proporcionó.</translation>
    </message>
    <message>
        <source>No compatible combination of wheels was found.</source>
        <translation>No se encontró ninguna combinación compatible de wheels.</translation>
    </message>
    <message>
        <source>The Python package index could not be queried.</source>
        <translation>No se pudo consultar el índice de paquetes de Python.</translation>
    </message>
    <message>
        <source>Check the network, or use another package index (--index-url).</source>
        <translation>Compruebe la red, o use otro índice de paquetes (--index-url).</translation>
    </message>
    <message>
        <source>The wizard has no download of uv for this processor architecture.</source>
        <translation>El asistente no tiene ninguna descarga de uv para esta arquitectura de procesador.</translation>
    </message>
    <message>
        <source>%1 is left out, because the package index has no version of it that is compatible with the other packages.</source>
        <translation>Se omite %1, porque el índice de paquetes no tiene ninguna versión compatible con los demás paquetes.</translation>
    </message>
    <message>
        <source>No wheel of %1 in the package index matches a checksum that the project lists.</source>
        <translation>Ningún wheel de %1 del índice de paquetes coincide con una suma de comprobación indicada por el proyecto.</translation>
    </message>
    <message>
        <source>An ordinary mirror of PyPI has no builds such as +%1. Add the package index of %2 as well (--framework-index %3).</source>
        <translation>Una réplica normal de PyPI no tiene compilaciones como +%1. Añada también el índice de paquetes de %2 (--framework-index %3).</translation>
    </message>
    <message>
        <source>These packages have no wheel for this Python, so they are built from source, which runs their code with your permissions: %1</source>
        <translation>Estos paquetes no tienen wheel para este Python, así que se compilan desde el código fuente, lo que ejecuta su código con los permisos de usted: %1</translation>
    </message>
    <message>
        <source>The package index gives no checksum for these files, so the wizard only checks that they are complete: %1</source>
        <translation>El índice de paquetes no da suma de comprobación para estos archivos, así que el asistente solo comprueba que estén completos: %1</translation>
    </message>
    <message>
        <source>uv is not available, so pip is used instead. It is slower, and the wheels are not listed beforehand.</source>
        <translation>uv no está disponible, así que se usa pip. Es más lento, y los wheels no se enumeran de antemano.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be used as the installation folder.</source>
        <translation>«%1» no se puede usar como carpeta de instalación.</translation>
    </message>
    <message>
        <source>It is inside the wizard&apos;s cache folder, which the wizard empties from time to time.</source>
        <translation>Está dentro de la carpeta de caché del asistente, que este vacía de vez en cuando.</translation>
    </message>
    <message>
        <source>from packages that follow the newest version</source>
        <translation>de paquetes que siguen la versión más reciente</translation>
    </message>
    <message>
        <source>It is managed by the platform: Windows, the host system or DGX OS.</source>
        <translation>Lo gestiona la plataforma: Windows, el sistema host o DGX OS.</translation>
    </message>
    <message>
        <source>The record of &quot;%1&quot; could not be compared with the current state of this machine.</source>
        <translation>No se pudo comparar la ficha de «%1» con el estado actual de este equipo.</translation>
    </message>
    <message>
        <source>The package manager would remove packages that are not part of a driver, so the wizard stops.</source>
        <translation>El gestor de paquetes eliminaría paquetes que no forman parte de un controlador, así que el asistente se detiene.</translation>
    </message>
    <message>
        <source>Remove those packages first if you do not need them. If you are installing, update the system or choose another source for the driver (--driver-route).</source>
        <translation>Elimine primero esos paquetes si no los necesita. Si está instalando, actualice el sistema o elija otra fuente para el controlador (--driver-route).</translation>
    </message>
    <message>
        <source>When run as root, the wizard does not trust %1, because other users can write to it.</source>
        <translation>Cuando se ejecuta como root, el asistente no confía en %1, porque otros usuarios pueden escribir ahí.</translation>
    </message>
    <message>
        <source>Run the wizard as the user who owns it, or check its contents and make root its owner.</source>
        <translation>Ejecute el asistente con el usuario al que pertenece, o revise su contenido y haga que root sea su propietario.</translation>
    </message>
    <message>
        <source>This is a saved machine or a folder (--root, --machine), so the wizard is read-only: it does not change or run anything.</source>
        <translation>Esto es un equipo guardado o una carpeta (--root, --machine), así que el asistente solo lee: no cambia ni ejecuta nada.</translation>
    </message>
    <message>
        <source>Restart the computer, or undo that change (cuda-wizard undo).</source>
        <translation>Reinicie el equipo, o deshaga ese cambio (cuda-wizard undo).</translation>
    </message>
    <message>
        <source>An earlier run was interrupted.</source>
        <translation>Se interrumpió una ejecución anterior.</translation>
    </message>
    <message>
        <source>%1 is neither a Python interpreter nor an environment that contains one.</source>
        <translation>%1 no es un intérprete de Python ni un entorno que contenga uno.</translation>
    </message>
    <message>
        <source>It cannot be tested without a GPU.</source>
        <translation>No se puede probar sin una GPU.</translation>
    </message>
    <message>
        <source>%1 However, its header files are from version %2.</source>
        <translation>%1 Sin embargo, sus cabeceras son de la versión %2.</translation>
    </message>
    <message>
        <source>This check needs a working compiler and GPU.</source>
        <translation>Esta comprobación necesita un compilador y una GPU que funcionen.</translation>
    </message>
    <message>
        <source>%1 finds only %2 of the %3 GPUs. To exclude a GPU on purpose, list the others in CUDA_VISIBLE_DEVICES.</source>
        <translation>%1 solo encuentra %2 de las %3 GPU. Para excluir una GPU a propósito, indique las demás en CUDA_VISIBLE_DEVICES.</translation>
    </message>
    <message>
        <source>This check needs a framework that can be loaded.</source>
        <translation>Esta comprobación necesita un framework que se pueda cargar.</translation>
    </message>
    <message>
        <source>cuDNN needs cuBLASLt, but did not load %1. That library is part of cuBLAS, which comes with the toolkit or as the wheel nvidia-cublas.</source>
        <translation>cuDNN necesita cuBLASLt, pero no cargó %1. Esa biblioteca forma parte de cuBLAS, que viene con el toolkit o como el wheel nvidia-cublas.</translation>
    </message>
    <message>
        <source>The wizard&apos;s test program could not be started: %1</source>
        <translation>No se pudo iniciar el programa de prueba del asistente: %1</translation>
    </message>
    <message>
        <source>%1 Its last output was: %2</source>
        <translation>%1 Su última salida fue: %2</translation>
    </message>
    <message>
        <source>%1: the test was stopped while the driver was still compiling cuDNN&apos;s PTX code. This cuDNN has no machine code for the GPU, so install a newer version.</source>
        <translation>%1: la prueba se detuvo mientras el controlador seguía compilando el código PTX de cuDNN. Este cuDNN no tiene código máquina para la GPU, así que instale una versión más reciente.</translation>
    </message>
    <message>
        <source>Test kernel</source>
        <translation>Kernel de prueba</translation>
    </message>
    <message>
        <source>Framework test</source>
        <translation>Prueba del framework</translation>
    </message>
    <message>
        <source>Verified: the software in the environment ran on the GPU, and its result agrees with the CPU&apos;s.</source>
        <translation>Verificado: el software del entorno se ejecutó en la GPU, y su resultado coincide con el de la CPU.</translation>
    </message>
    <message>
        <source>The GPU is throttling because it is too hot. Check its fans and the airflow.</source>
        <translation>La GPU reduce su velocidad porque está demasiado caliente. Revise sus ventiladores y el flujo de aire.</translation>
    </message>
    <message>
        <source>The GPU is being throttled by its hardware. Check its power cables and the power supply.</source>
        <translation>El hardware de la GPU está limitando su velocidad. Revise sus cables y la fuente de alimentación.</translation>
    </message>
    <message>
        <source>The GPU is throttled by its power limit, as happens when a laptop runs on battery. See: nvidia-smi -q -d POWER</source>
        <translation>La GPU está frenada por su límite de potencia, como ocurre en un portátil con batería. Consulte: nvidia-smi -q -d POWER</translation>
    </message>
    <message>
        <source>The GPU&apos;s clock speed is limited by a setting. See: nvidia-smi -q -d CLOCK</source>
        <translation>Un ajuste limita la frecuencia de reloj de la GPU. Consulte: nvidia-smi -q -d CLOCK</translation>
    </message>
    <message>
        <source>Little GPU memory was free, so the batches were too small to keep the GPU busy.</source>
        <translation>Había poca memoria de GPU libre, así que los lotes fueron demasiado pequeños para mantener ocupada la GPU.</translation>
    </message>
    <message>
        <source>There were too few measurements to judge the speed of the %1.</source>
        <translation>Hubo muy pocas mediciones para evaluar la velocidad de la %1.</translation>
    </message>
    <message>
        <source>Another program was keeping the GPU %1% busy, which slows down your own programs. Run nvidia-smi to see which one.</source>
        <translation>Otro programa mantenía la GPU ocupada al %1%, lo que ralentiza sus programas. Ejecute nvidia-smi para ver cuál es.</translation>
    </message>
    <message numerus="yes">
        <source>%n convolution(s) were skipped because time ran out.</source>
        <translation>
            <numerusform>Se omitió %n convolución por falta de tiempo.</numerusform>
            <numerusform>Se omitieron %n convoluciones por falta de tiempo.</numerusform>
        </translation>
    </message>
    <message>
        <source>The speed was not measured.</source>
        <translation>No se midió la velocidad.</translation>
    </message>
    <message>
        <source>The environment does not need a toolkit.</source>
        <translation>El entorno no necesita un toolkit.</translation>
    </message>
    <message>
        <source>This check needs a toolkit.</source>
        <translation>Esta comprobación necesita un toolkit.</translation>
    </message>
    <message>
        <source>No toolkit was found.</source>
        <translation>No se encontró ningún toolkit.</translation>
    </message>
    <message numerus="yes">
        <source>%n more test(s) failed.</source>
        <translation>
            <numerusform>Falló %n prueba más.</numerusform>
            <numerusform>Fallaron %n pruebas más.</numerusform>
        </translation>
    </message>
    <message>
        <source>The test ended before it reached this check.</source>
        <translation>La prueba terminó antes de llegar a esta comprobación.</translation>
    </message>
    <message>
        <source>cuDNN is not installed, so there is no benchmark.</source>
        <translation>cuDNN no está instalado, así que no hay prueba de rendimiento.</translation>
    </message>
    <message>
        <source>%1 It was built for CUDA %2, so it does not work with this toolkit.</source>
        <translation>%1 Se compiló para CUDA %2, así que no funciona con este toolkit.</translation>
    </message>
    <message>
        <source>Some cuDNN libraries were loaded from another folder: %1. Remove that folder from LD_LIBRARY_PATH.</source>
        <translation>Algunas bibliotecas de cuDNN se cargaron desde otra carpeta: %1. Quite esa carpeta de LD_LIBRARY_PATH.</translation>
    </message>
    <message>
        <source>cuDNN loads its other libraries only when it runs a computation.</source>
        <translation>cuDNN solo carga sus demás bibliotecas cuando realiza un cálculo.</translation>
    </message>
    <message>
        <source>All cuDNN libraries were loaded from %1.</source>
        <translation>Todas las bibliotecas de cuDNN se cargaron desde %1.</translation>
    </message>
    <message>
        <source>This check needs a working GPU, driver and cuDNN.</source>
        <translation>Esta comprobación necesita una GPU, un controlador y un cuDNN que funcionen.</translation>
    </message>
    <message>
        <source>Restart…</source>
        <translation>Reiniciar…</translation>
    </message>
    <message>
        <source>Remove that folder from the variable</source>
        <translation>Quitar esa carpeta de la variable</translation>
    </message>
    <message>
        <source>%1 finds no GPU.</source>
        <translation>%1 no encuentra ninguna GPU.</translation>
    </message>
    <message>
        <source>Check that it worked</source>
        <translation>Comprobar que funcionó</translation>
    </message>
    <message>
        <source>Check that the file was written</source>
        <translation>Comprobar que se escribió el archivo</translation>
    </message>
    <message>
        <source>To use %1, activate its environment in a terminal, and run Python there.</source>
        <translation>Para usar %1, active su entorno en un terminal y ejecute Python allí.</translation>
    </message>
    <message>
        <source>Comes with %1</source>
        <translation>Viene con %1</translation>
    </message>
    <message>
        <source>%1 is not in a virtual environment, so the wizard adds no packages to it. Let the wizard create a new environment (leave out --python).</source>
        <translation>%1 no está en un entorno virtual, así que el asistente no le añade paquetes. Deje que el asistente cree un entorno nuevo (omita --python).</translation>
    </message>
    <message>
        <source>Driver %1 is known to build on kernels up to %2, and this one is %3. Distributions usually patch it for their kernels. If it does not build, the wizard rolls the change back.</source>
        <translation>Se sabe que el controlador %1 compila en kernels hasta el %2, y este es el %3. Las distribuciones suelen parchearlo para sus kernels. Si no compila, el asistente revierte el cambio.</translation>
    </message>
    <message>
        <source>Reinstall the Python package that these files belong to.</source>
        <translation>Reinstale el paquete de Python al que pertenecen estos archivos.</translation>
    </message>
    <message>
        <source>The driver has no module for the running kernel, %1. This often happens after a system update.</source>
        <translation>El controlador no tiene módulo para el kernel en uso, %1. Suele ocurrir tras actualizar el sistema.</translation>
    </message>
    <message>
        <source>Check that the toolkit has CUPTI</source>
        <translation>Comprobar que el toolkit incluye CUPTI</translation>
    </message>
    <message>
        <source>Check that the package manager plans only these changes</source>
        <translation>Comprobar que el gestor de paquetes solo prevé estos cambios</translation>
    </message>
    <message>
        <source>This repair only adds what is missing, so it has no undo.</source>
        <translation>Esta reparación solo añade lo que falta, así que no tiene forma de deshacerse.</translation>
    </message>
    <message>
        <source>Programs that you built with %1 may stop working. The wizard cannot detect those.</source>
        <translation>Los programas que compiló con %1 pueden dejar de funcionar. El asistente no puede detectarlos.</translation>
    </message>
    <message>
        <source>Check that the new files overwrite nothing</source>
        <translation>Comprobar que los archivos nuevos no sobrescriben nada</translation>
    </message>
    <message>
        <source>Check that its compiler runs</source>
        <translation>Comprobar que su compilador funciona</translation>
    </message>
    <message>
        <source>The wizard did not create the environment of %1, so it does not remove it.</source>
        <translation>El asistente no creó el entorno de %1, así que no lo elimina.</translation>
    </message>
    <message>
        <source>%1 was not found, and the wizard has no record of installing it.</source>
        <translation>No se encontró %1, y el asistente no tiene registro de haberlo instalado.</translation>
    </message>
    <message>
        <source>Driver %1 is known to build on kernels up to %2, and this one is %3. It may fail to build. Choose a newer driver if there is one, or boot an older kernel.</source>
        <translation>Se sabe que el controlador %1 compila en kernels hasta el %2, y este es el %3. Puede que no compile. Elija un controlador más nuevo si lo hay, o arranque un kernel anterior.</translation>
    </message>
    <message>
        <source>Restore the packages. A simulation has shown that no dependency breaks</source>
        <translation>Restaurar los paquetes. Una simulación mostró que no se rompe ninguna dependencia</translation>
    </message>
    <message>
        <source>The package manager will change or reinstall: %1</source>
        <translation>El gestor de paquetes cambiará o reinstalará: %1</translation>
    </message>
    <message>
        <source>With all the requirements in %1</source>
        <translation>Con todos los requisitos de %1</translation>
    </message>
    <message>
        <source>No package, uninstaller or record lists its files, so the wizard leaves it alone.</source>
        <translation>Ningún paquete, desinstalador ni registro enumera sus archivos, así que el asistente no lo toca.</translation>
    </message>
    <message>
        <source>Stop these containers?</source>
        <translation>¿Detener estos contenedores?</translation>
    </message>
    <message>
        <source>Let Docker and Podman use the GPU.</source>
        <translation>Permite que Docker y Podman usen la GPU.</translation>
    </message>
    <message>
        <source>Compare several saved machines in one table.</source>
        <translation>Compara varios equipos guardados en una tabla.</translation>
    </message>
    <message>
        <source>Check whether an update has left the driver in need of a restart or a repair, now or after each update.</source>
        <translation>Comprueba, ahora o tras cada actualización, si el controlador necesita un reinicio o una reparación a causa de una actualización.</translation>
    </message>
    <message>
        <source>Be told after an update, but only when something needs doing.</source>
        <translation>Avisa tras una actualización, pero solo cuando hay algo que hacer.</translation>
    </message>
    <message>
        <source>Keep unattended upgrades off the driver&apos;s packages.</source>
        <translation>Excluye los paquetes del controlador de las actualizaciones automáticas.</translation>
    </message>
    <message>
        <source>The file cannot be read</source>
        <translation>No se puede leer el archivo</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>For the evidence and the fixes, run: cuda-wizard doctor --machine FILE</source>
        <translation>Para ver las pruebas y las soluciones, ejecute: cuda-wizard doctor --machine FILE</translation>
    </message>
    <message>
        <source>Programs cannot use the GPU on some of these machines.</source>
        <translation>Los programas no pueden usar la GPU en algunos de estos equipos.</translation>
    </message>
    <message>
        <source>What to install for: development (the default), containers, or one of %1. Add =VERSION to choose a version. If you name several, they share one environment.</source>
        <translation>Para qué se instala: development (predeterminado), containers o uno de %1. Añada =VERSION para elegir una versión. Si indica varios, comparten un entorno.</translation>
    </message>
    <message>
        <source>An extra library for the toolkit: %1. Add =VERSION to choose a version. Or containers, for GPUs in Docker and Podman. Can be repeated.</source>
        <translation>Una biblioteca adicional para el toolkit: %1. Añada =VERSION para elegir una versión. O bien containers, para usar GPU en Docker y Podman. Se puede repetir.</translation>
    </message>
    <message>
        <source>The key that your mirror signs the Container Toolkit&apos;s repository with, if that is not NVIDIA&apos;s.</source>
        <translation>La clave con la que su réplica firma el repositorio del Container Toolkit, si no es la de NVIDIA.</translation>
    </message>
    <message>
        <source>With watch: check after each update, and send a notification when something needs doing.</source>
        <translation>Con watch: comprueba tras cada actualización y envía una notificación cuando hay algo que hacer.</translation>
    </message>
    <message>
        <source>With watch: keep unattended upgrades off the driver, which then gets security fixes only when you update.</source>
        <translation>Con watch: excluye el controlador de las actualizaciones automáticas, de modo que solo recibe correcciones de seguridad cuando usted actualiza.</translation>
    </message>
    <message>
        <source>With watch: let unattended upgrades change the driver again.</source>
        <translation>Con watch: vuelve a permitir las actualizaciones automáticas del controlador.</translation>
    </message>
    <message>
        <source>With watch: print nothing unless something needs doing.</source>
        <translation>Con watch: no imprime nada salvo que haya algo que hacer.</translation>
    </message>
    <message>
        <source>With watch: wait for any update to end, and send a desktop notification for a new problem.</source>
        <translation>Con watch: espera a que termine cualquier actualización y envía una notificación de escritorio si hay un problema nuevo.</translation>
    </message>
    <message>
        <source>Inspect the machine described by saved detect --json output or by a report. Changes nothing. doctor takes several, or a folder of them.</source>
        <translation>Examina el equipo descrito por una salida guardada de detect --json o por un informe. No cambia nada. doctor admite varios, o una carpeta que los contenga.</translation>
    </message>
    <message>
        <source>--%1 takes one machine at a time.</source>
        <translation>--%1 solo admite un equipo cada vez.</translation>
    </message>
    <message>
        <source>Only watch takes --%1.</source>
        <translation>Solo watch admite --%1.</translation>
    </message>
    <message>
        <source>These options contradict each other: --%1</source>
        <translation>Estas opciones se contradicen: --%1</translation>
    </message>
    <message>
        <source>Only doctor and watch take --fix, and not together with --format.</source>
        <translation>Solo doctor y watch admiten --fix, y no junto con --format.</translation>
    </message>
    <message>
        <source>Open CUDA Wizard to fix it, or run: %1</source>
        <translation>Abra CUDA Wizard para corregirlo, o ejecute: %1</translation>
    </message>
    <message>
        <source>Packages are being changed, so it is too early to check.</source>
        <translation>Se están cambiando paquetes, así que es pronto para comprobarlo.</translation>
    </message>
    <message>
        <source>The updates have left nothing to do.</source>
        <translation>No hay nada que hacer tras las actualizaciones.</translation>
    </message>
    <message>
        <source>a fingerprint of 40 hexadecimal digits</source>
        <translation>una huella digital de 40 dígitos hexadecimales</translation>
    </message>
    <message>
        <source>Let containers use the GPU</source>
        <translation>Permitir que los contenedores usen la GPU</translation>
    </message>
    <message>
        <source>There is no NVIDIA Container Toolkit to upgrade.</source>
        <translation>No hay ningún NVIDIA Container Toolkit que actualizar.</translation>
    </message>
    <message>
        <source>Check the GPU after each update</source>
        <translation>Comprobar la GPU tras cada actualización</translation>
    </message>
    <message>
        <source>Stop checking the GPU after updates</source>
        <translation>Dejar de comprobar la GPU tras las actualizaciones</translation>
    </message>
    <message>
        <source>Keep unattended upgrades off the driver</source>
        <translation>Excluir el controlador de las actualizaciones automáticas</translation>
    </message>
    <message>
        <source>Let unattended upgrades change the driver again</source>
        <translation>Volver a permitir las actualizaciones automáticas del controlador</translation>
    </message>
    <message>
        <source>The check belongs to the user who is to be told, so run this without sudo.</source>
        <translation>La comprobación pertenece al usuario que debe recibir el aviso, así que ejecute esto sin sudo.</translation>
    </message>
    <message>
        <source>There is nothing to change.</source>
        <translation>No hay nada que cambiar.</translation>
    </message>
    <message>
        <source>Kernel %1 has no NVIDIA module</source>
        <translation>El kernel %1 no tiene módulo de NVIDIA</translation>
    </message>
    <message>
        <source>Restart to load the updated driver</source>
        <translation>Reinicie para cargar el controlador actualizado</translation>
    </message>
    <message>
        <source>The NVIDIA driver needs fixing</source>
        <translation>Hay que reparar el controlador de NVIDIA</translation>
    </message>
    <message>
        <source>The NVIDIA Container Toolkit is a part of DGX OS and of JetPack, so it is left to them.</source>
        <translation>El NVIDIA Container Toolkit forma parte de DGX OS y de JetPack, así que se deja a cargo de ellos.</translation>
    </message>
    <message>
        <source>%1 stays: it is already installed, and it is compatible.</source>
        <translation>%1 se conserva: ya está instalado y es compatible.</translation>
    </message>
    <message>
        <source>%1 has known security flaws, so it is upgraded to %2 or later.</source>
        <translation>%1 tiene fallos de seguridad conocidos, así que se actualiza a %2 o posterior.</translation>
    </message>
    <message>
        <source>The NVIDIA Container Toolkit gives containers the GPU. It comes from the system&apos;s repositories if they have %1 or later, and otherwise from NVIDIA&apos;s. Earlier releases have security flaws.</source>
        <translation>El NVIDIA Container Toolkit da a los contenedores acceso a la GPU. Procede de los repositorios del sistema si tienen %1 o posterior y, si no, del de NVIDIA. Las versiones anteriores tienen fallos de seguridad.</translation>
    </message>
    <message>
        <source>This is a container itself. Set up GPUs for containers on its host.</source>
        <translation>Este sistema ya es un contenedor. Configure las GPU para contenedores en su host.</translation>
    </message>
    <message>
        <source>The NVIDIA Container Toolkit comes as system packages, so it cannot go into %1. Install it separately (cuda-wizard install --for containers).</source>
        <translation>El NVIDIA Container Toolkit llega como paquetes del sistema, así que no puede ir en %1. Instálelo por separado (cuda-wizard install --for containers).</translation>
    </message>
    <message>
        <source>No CUDA Toolkit is needed: each image brings its own CUDA.</source>
        <translation>No hace falta el CUDA Toolkit: cada imagen trae su propio CUDA.</translation>
    </message>
    <message>
        <source>Docker&apos;s snap has its own Container Toolkit, so nothing is installed for it. Start its containers with --runtime nvidia.</source>
        <translation>El snap de Docker tiene su propio Container Toolkit, así que no se instala nada para él. Inicie sus contenedores con --runtime nvidia.</translation>
    </message>
    <message>
        <source>Docker Desktop passes the GPU on by itself, so nothing is installed for it. It needs its WSL2 back end and a current driver in Windows.</source>
        <translation>Docker Desktop pasa la GPU a los contenedores por sí mismo, así que no se instala nada para él. Necesita su backend de WSL2 y un controlador reciente en Windows.</translation>
    </message>
    <message>
        <source>The other engines need the NVIDIA Container Toolkit, but that would break GPUs in Docker&apos;s snap, so it is left out. Remove the snap, or continue anyway (--force).</source>
        <translation>Los demás motores de contenedores necesitan el NVIDIA Container Toolkit, pero con él las GPU dejarían de funcionar en el snap de Docker, así que se omite. Quite el snap, o continúe de todos modos (--force).</translation>
    </message>
    <message>
        <source>Docker Desktop for Linux runs its containers in a virtual machine, which has no GPU. Use Docker Engine or Podman instead.</source>
        <translation>Docker Desktop para Linux ejecuta sus contenedores en una máquina virtual, que no tiene GPU. Use Docker Engine o Podman en su lugar.</translation>
    </message>
    <message>
        <source>%1 is too old to pass the GPU on. Upgrade it to %2 or later.</source>
        <translation>%1 es demasiado antiguo para pasar la GPU a los contenedores. Actualícelo a %2 o posterior.</translation>
    </message>
    <message>
        <source>%1 gets the GPU through CDI, which %2 switches off. Set &quot;cdi&quot; to true there.</source>
        <translation>%1 obtiene la GPU mediante CDI, que está desactivado en %2. Ponga allí &quot;cdi&quot; en true.</translation>
    </message>
    <message>
        <source>Neither Docker nor Podman is installed. Install your distribution&apos;s package podman, or Docker Engine from https://docs.docker.com/engine/install/, and then run the wizard for containers again.</source>
        <translation>Ni Docker ni Podman están instalados. Instale el paquete podman de su distribución, o Docker Engine desde https://docs.docker.com/engine/install/, y luego vuelva a ejecutar el asistente para contenedores.</translation>
    </message>
    <message>
        <source>Upgrade %1</source>
        <translation>Actualizar %1</translation>
    </message>
    <message>
        <source>Containers</source>
        <translation>Contenedores</translation>
    </message>
    <message>
        <source>Docker or Podman</source>
        <translation>Docker o Podman</translation>
    </message>
    <message>
        <source>The package index has no %1 that suits this machine.</source>
        <translation>El índice de paquetes no tiene ningún %1 adecuado para este equipo.</translation>
    </message>
    <message>
        <source>development, containers, or one of %1 with an optional =VERSION</source>
        <translation>development, containers, o uno de %1 con un =VERSION opcional</translation>
    </message>
    <message>
        <source>containers, or one of %1 with an optional =VERSION</source>
        <translation>containers, o uno de %1 con un =VERSION opcional</translation>
    </message>
    <message>
        <source>Check after updates</source>
        <translation>Comprobación tras las actualizaciones</translation>
    </message>
    <message>
        <source>No unattended driver upgrades</source>
        <translation>Sin actualizaciones automáticas del controlador</translation>
    </message>
    <message>
        <source>The Dockerfile&apos;s image has CUDA %1, and no code for the %2.</source>
        <translation>La imagen del Dockerfile tiene CUDA %1, y no tiene código para la %2.</translation>
    </message>
    <message>
        <source>Start from another image. To see which CUDA suits this GPU, run: cuda-wizard recommend</source>
        <translation>Parta de otra imagen. Para ver qué CUDA conviene a esta GPU, ejecute: cuda-wizard recommend</translation>
    </message>
    <message>
        <source>The Dockerfile&apos;s image has CUDA %1, which runs on this driver and GPU.</source>
        <translation>La imagen del Dockerfile tiene CUDA %1, que funciona con este controlador y esta GPU.</translation>
    </message>
    <message>
        <source>The Dockerfile&apos;s image has CUDA %1, and the driver supports up to %2. It runs, but cannot load PTX code.</source>
        <translation>La imagen del Dockerfile tiene CUDA %1, y el controlador admite hasta %2. Funciona, pero no puede cargar código PTX.</translation>
    </message>
    <message>
        <source>It may still run on a data-centre or workstation GPU with a long-term driver branch.</source>
        <translation>Aun así, puede que funcione en una GPU de centro de datos o de estación de trabajo con una rama del controlador de soporte a largo plazo.</translation>
    </message>
    <message>
        <source>On a GeForce, Docker&apos;s --gpus refuses it unless you set NVIDIA_DISABLE_REQUIRE=true.</source>
        <translation>En una GeForce, --gpus de Docker la rechaza a menos que defina NVIDIA_DISABLE_REQUIRE=true.</translation>
    </message>
    <message>
        <source>It cannot run on this driver.</source>
        <translation>No puede ejecutarse con este controlador.</translation>
    </message>
    <message>
        <source>The Dockerfile&apos;s image has CUDA %1, but the driver supports only up to %2.</source>
        <translation>La imagen del Dockerfile tiene CUDA %1, pero el controlador solo admite hasta %2.</translation>
    </message>
    <message>
        <source>Start from an image with an older CUDA, or run: %1</source>
        <translation>Parta de una imagen con un CUDA más antiguo, o ejecute: %1</translation>
    </message>
    <message>
        <source>The name of the Dockerfile&apos;s image does not say which CUDA it has, so it was not checked.</source>
        <translation>El nombre de la imagen del Dockerfile no indica qué CUDA tiene, así que no se comprobó.</translation>
    </message>
    <message>
        <source>On the host, have the wizard set up containers, and start this one with --gpus all.</source>
        <translation>En el host, haga que el asistente configure los contenedores, e inicie este con --gpus all.</translation>
    </message>
    <message>
        <source>Install Docker from packages instead of the snap, or run: %1</source>
        <translation>Instale Docker desde paquetes en lugar del snap, o ejecute: %1</translation>
    </message>
    <message>
        <source>Do not install the NVIDIA Container Toolkit beside it.</source>
        <translation>No instale además el NVIDIA Container Toolkit.</translation>
    </message>
    <message>
        <source>Docker&apos;s default runtime is nvidia, but the NVIDIA Container Toolkit is not installed, so no container can start.</source>
        <translation>El runtime predeterminado de Docker es nvidia, pero el NVIDIA Container Toolkit no está instalado, así que ningún contenedor puede iniciarse.</translation>
    </message>
    <message>
        <source>%1 has no NVIDIA Container Toolkit, so its containers cannot use the GPU.</source>
        <translation>%1 no tiene el NVIDIA Container Toolkit, así que sus contenedores no pueden usar la GPU.</translation>
    </message>
    <message>
        <source>This NVIDIA Container Toolkit has known security flaws, by which a container can reach the host. They are fixed in %1, and perhaps by your distribution&apos;s patches.</source>
        <translation>Este NVIDIA Container Toolkit tiene fallos de seguridad conocidos, por los que un contenedor puede acceder al host. Están corregidos en %1, y quizá también con los parches de su distribución.</translation>
    </message>
    <message>
        <source>Update the system.</source>
        <translation>Actualice el sistema.</translation>
    </message>
    <message>
        <source>Upgrade the Container Toolkit</source>
        <translation>Actualizar el Container Toolkit</translation>
    </message>
    <message>
        <source>%1 is not valid JSON, so Docker cannot start with it.</source>
        <translation>%1 no es JSON válido, así que Docker no puede iniciarse con él.</translation>
    </message>
    <message>
        <source>Correct that file, and restart Docker.</source>
        <translation>Corrija ese archivo y reinicie Docker.</translation>
    </message>
    <message>
        <source>Only a part of the NVIDIA Container Toolkit is installed, so Docker&apos;s --gpus fails.</source>
        <translation>Solo está instalada una parte del NVIDIA Container Toolkit, así que --gpus de Docker falla.</translation>
    </message>
    <message>
        <source>Docker was started before the NVIDIA Container Toolkit was installed, so --gpus fails until Docker is restarted.</source>
        <translation>Docker se inició antes de instalar el NVIDIA Container Toolkit, así que --gpus falla hasta que se reinicie Docker.</translation>
    </message>
    <message>
        <source>Restart Docker</source>
        <translation>Reiniciar Docker</translation>
    </message>
    <message>
        <source>Docker has no runtime named nvidia. --gpus works without it, but --runtime=nvidia and many Compose files do not.</source>
        <translation>Docker no tiene ningún runtime llamado nvidia. --gpus funciona sin él, pero --runtime=nvidia y muchos archivos de Compose no.</translation>
    </message>
    <message>
        <source>%1 gets the GPU through CDI, which is not switched on.</source>
        <translation>%1 obtiene la GPU mediante CDI, que no está activado.</translation>
    </message>
    <message>
        <source>There is no CDI file that describes the GPU, so %1 cannot pass it on.</source>
        <translation>No hay ningún archivo CDI que describa la GPU, así que %1 no puede pasarla a los contenedores.</translation>
    </message>
    <message>
        <source>%1 cannot read the CDI file, which is in a newer format, so it finds no GPU.</source>
        <translation>%1 no puede leer el archivo CDI, que tiene un formato más reciente, así que no encuentra ninguna GPU.</translation>
    </message>
    <message>
        <source>The Container Toolkit&apos;s setting no-cgroups is on. It is meant for rootless Docker, and keeps the containers of ordinary Docker from the GPU.</source>
        <translation>El ajuste no-cgroups del Container Toolkit está activado. Está pensado para Docker rootless, e impide que los contenedores del Docker normal usen la GPU.</translation>
    </message>
    <message>
        <source>Set it to false. Rootless Docker 25 and later can use CDI instead.</source>
        <translation>Póngalo en false. Docker rootless 25 y posteriores pueden usar CDI en su lugar.</translation>
    </message>
    <message>
        <source>Podman runs NVIDIA&apos;s old OCI hook as well as CDI, and the two conflict.</source>
        <translation>Podman usa el antiguo hook OCI de NVIDIA además de CDI, y ambos entran en conflicto.</translation>
    </message>
    <message>
        <source>A container that is started with --gpus can lose the GPU when systemd reloads, as it does during updates.</source>
        <translation>Un contenedor iniciado con --gpus puede perder la GPU cuando se recarga systemd, como ocurre durante las actualizaciones.</translation>
    </message>
    <message>
        <source>%1 uses systemd&apos;s cgroup driver.</source>
        <translation>%1 usa el controlador de cgroup de systemd.</translation>
    </message>
    <message>
        <source>Start long jobs with this instead: %1</source>
        <translation>Inicie los trabajos largos con esto en su lugar: %1</translation>
    </message>
    <message>
        <source>SELinux keeps confined containers from the GPU.</source>
        <translation>SELinux impide que los contenedores confinados usen la GPU.</translation>
    </message>
    <message>
        <source>Start them with --security-opt=label=disable, which lifts that container&apos;s confinement.</source>
        <translation>Inícielos con --security-opt=label=disable, que elimina el confinamiento de ese contenedor.</translation>
    </message>
    <message>
        <source>The Container Toolkit&apos;s repository names a certificate file that this system no longer has, so dnf cannot read it.</source>
        <translation>El repositorio del Container Toolkit indica un archivo de certificados que este sistema ya no tiene, así que dnf no puede leer el repositorio.</translation>
    </message>
    <message>
        <source>Remove that line.</source>
        <translation>Quite esa línea.</translation>
    </message>
    <message>
        <source>It is incomplete or damaged.</source>
        <translation>El archivo está incompleto o dañado.</translation>
    </message>
    <message>
        <source>The NVIDIA Container Toolkit, from NVIDIA&apos;s repository, which can be copied into the bundle as libnvidia-container.</source>
        <translation>El NVIDIA Container Toolkit, del repositorio de NVIDIA, que se puede copiar al paquete sin conexión como libnvidia-container.</translation>
    </message>
    <message>
        <source>The NVIDIA Container Toolkit belongs on the host, not in an image.</source>
        <translation>El NVIDIA Container Toolkit va en el host, no en una imagen.</translation>
    </message>
    <message>
        <source>Rootless Docker</source>
        <translation>Docker rootless</translation>
    </message>
    <message>
        <source>Docker&apos;s snap</source>
        <translation>Docker (snap)</translation>
    </message>
    <message>
        <source>Write a systemd unit that generates the CDI file at each boot</source>
        <translation>Escribir una unidad de systemd que genere el archivo CDI en cada arranque</translation>
    </message>
    <message>
        <source>Enable that unit</source>
        <translation>Activar esa unidad</translation>
    </message>
    <message>
        <source>Keep the CDI file readable for Podman before 5.1 and Docker before 26.1</source>
        <translation>Mantener el archivo CDI legible para Podman anterior a 5.1 y Docker anterior a 26.1</translation>
    </message>
    <message>
        <source>Generate the CDI file</source>
        <translation>Generar el archivo CDI</translation>
    </message>
    <message>
        <source>Check that the engines can read the CDI file</source>
        <translation>Comprobar que los motores de contenedores pueden leer el archivo CDI</translation>
    </message>
    <message>
        <source>Describe the GPUs for container engines (CDI)</source>
        <translation>Describir las GPU para los motores de contenedores (CDI)</translation>
    </message>
    <message>
        <source>Delete the wizard&apos;s unit for the CDI file</source>
        <translation>Borrar la unidad del asistente para el archivo CDI</translation>
    </message>
    <message>
        <source>Once the driver is running, have the CDI file for containers generated (cuda-wizard doctor --fix).</source>
        <translation>Cuando el controlador esté en marcha, haga que se genere el archivo CDI para los contenedores (cuda-wizard doctor --fix).</translation>
    </message>
    <message>
        <source>Delete the CDI files, which name the toolkit&apos;s programs</source>
        <translation>Borrar los archivos CDI, que hacen referencia a los programas del toolkit</translation>
    </message>
    <message>
        <source>Make a copy of %1 in which only these keys differ</source>
        <translation>Hacer una copia de %1 en la que solo cambien estas claves</translation>
    </message>
    <message>
        <source>Restart Docker, which stops its running containers</source>
        <translation>Reiniciar Docker, lo que detiene sus contenedores en ejecución</translation>
    </message>
    <message>
        <source>Let %1 use the GPU</source>
        <translation>Permitir que %1 use la GPU</translation>
    </message>
    <message>
        <source>Add these keys to Docker&apos;s settings, and keep all others</source>
        <translation>Añadir estas claves a los ajustes de Docker y conservar todas las demás</translation>
    </message>
    <message>
        <source>Check that Docker has started with its new settings</source>
        <translation>Comprobar que Docker se ha iniciado con sus nuevos ajustes</translation>
    </message>
    <message>
        <source>Take the GPU out of the settings of %1</source>
        <translation>Quitar la GPU de los ajustes de %1</translation>
    </message>
    <message>
        <source>Remove these keys from Docker&apos;s settings, and keep all others</source>
        <translation>Quitar estas claves de los ajustes de Docker y conservar todas las demás</translation>
    </message>
    <message>
        <source>Delete that file if the wizard created it, and it has no keys left</source>
        <translation>Borrar ese archivo si lo creó el asistente y ya no le quedan claves</translation>
    </message>
    <message>
        <source>Correct that file, and try again.</source>
        <translation>Corrija ese archivo y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>Delete the files that the toolkit has generated</source>
        <translation>Borrar los archivos que ha generado el toolkit</translation>
    </message>
    <message>
        <source>Delete the toolkit&apos;s settings</source>
        <translation>Borrar los ajustes del toolkit</translation>
    </message>
    <message>
        <source>Check the key&apos;s fingerprint</source>
        <translation>Comprobar la huella digital de la clave</translation>
    </message>
    <message>
        <source>Containers that ask for the GPU will no longer start.</source>
        <translation>Los contenedores que pidan la GPU ya no se iniciarán.</translation>
    </message>
    <message>
        <source>Add the name by which the linker finds %1</source>
        <translation>Añadir el nombre con el que el enlazador encuentra %1</translation>
    </message>
    <message>
        <source>Docker would not start, because nvidia was later made its default runtime in:</source>
        <translation>Docker no se iniciaría, porque después se puso nvidia como su runtime predeterminado en:</translation>
    </message>
    <message>
        <source>Remove &quot;default-runtime&quot; there, and undo again. Or uninstall the toolkit (cuda-wizard uninstall --with containers).</source>
        <translation>Quite allí &quot;default-runtime&quot; y vuelva a deshacer. O desinstale el toolkit (cuda-wizard uninstall --with containers).</translation>
    </message>
    <message>
        <source>Copy the wizard, so that the check still works after the AppImage has been moved</source>
        <translation>Copiar el asistente, para que la comprobación siga funcionando si se mueve la AppImage</translation>
    </message>
    <message>
        <source>Write a user unit that runs the quick checks, and ends</source>
        <translation>Escribir una unidad de usuario que ejecute las comprobaciones rápidas y termine</translation>
    </message>
    <message>
        <source>Have systemd start it when packages or kernels have changed</source>
        <translation>Hacer que systemd la inicie cuando cambien los paquetes o los kernels</translation>
    </message>
    <message>
        <source>Have systemd read the units</source>
        <translation>Hacer que systemd lea las unidades</translation>
    </message>
    <message>
        <source>Start watching</source>
        <translation>Iniciar la vigilancia</translation>
    </message>
    <message>
        <source>Check that the wizard can be started from there</source>
        <translation>Comprobar que el asistente se puede iniciar desde allí</translation>
    </message>
    <message>
        <source>Show the message at a login without a desktop, too</source>
        <translation>Mostrar el mensaje también al iniciar sesión sin escritorio</translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation>Detener la vigilancia</translation>
    </message>
    <message>
        <source>Delete the units</source>
        <translation>Borrar las unidades</translation>
    </message>
    <message>
        <source>Delete the copy of the wizard</source>
        <translation>Borrar la copia del asistente</translation>
    </message>
    <message>
        <source>Check that apt reads that file</source>
        <translation>Comprobar que apt lee ese archivo</translation>
    </message>
    <message>
        <source>Delete the list of packages to leave out</source>
        <translation>Borrar la lista de paquetes que se omiten</translation>
    </message>
    <message>
        <source>No repository of this system has %1 or later, and earlier releases have security flaws.</source>
        <translation>Ningún repositorio de este sistema tiene %1 o posterior, y las versiones anteriores tienen fallos de seguridad.</translation>
    </message>
    <message>
        <source>The newest on offer is %1.</source>
        <translation>La versión más reciente disponible es %1.</translation>
    </message>
    <message>
        <source>Update the system or the mirror, and remove any pin that holds the toolkit back.</source>
        <translation>Actualice el sistema o la réplica, y quite cualquier fijación de versión que retenga el toolkit.</translation>
    </message>
    <message>
        <source>The wizard cannot install packages on this system.</source>
        <translation>El asistente no puede instalar paquetes en este sistema.</translation>
    </message>
    <message>
        <source>Install the NVIDIA Container Toolkit as your system&apos;s documentation describes.</source>
        <translation>Instale el NVIDIA Container Toolkit como indica la documentación de su sistema.</translation>
    </message>
    <message>
        <source>Fix that problem, and try again.</source>
        <translation>Corrija ese problema y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>%1 is not the key with the fingerprint %2, so the wizard does not trust that repository.</source>
        <translation>%1 no es la clave con la huella digital %2, así que el asistente no confía en ese repositorio.</translation>
    </message>
    <message>
        <source>If your mirror signs with a key of its own, ask its administrator for the fingerprint, and give it with --container-key.</source>
        <translation>Si su réplica firma con una clave propia, pida la huella digital a su administrador e indíquela con --container-key.</translation>
    </message>
    <message>
        <source>This check needs two GPUs that NCCL supports, and cannot run in WSL2.</source>
        <translation>Esta comprobación necesita dos GPU compatibles con NCCL, y no puede ejecutarse en WSL2.</translation>
    </message>
    <message>
        <source>If it passes with NCCL_P2P_DISABLE=1, direct transfers between the GPUs are broken, often by IOMMU or ACS in the firmware&apos;s settings.</source>
        <translation>Si la comprobación se supera con NCCL_P2P_DISABLE=1, fallan las transferencias directas entre las GPU, a menudo por IOMMU o ACS en los ajustes del firmware.</translation>
    </message>
    <message>
        <source>A container ran a kernel on: %1</source>
        <translation>Un contenedor ejecutó un kernel en: %1</translation>
    </message>
    <message>
        <source>Start your own with: %1</source>
        <translation>Inicie el suyo con: %1</translation>
    </message>
    <message>
        <source>A container could not use the GPU: %1</source>
        <translation>Un contenedor no pudo usar la GPU: %1</translation>
    </message>
    <message>
        <source>Verified: a kernel ran on the GPU inside a container, and its result agrees with the CPU&apos;s.</source>
        <translation>Verificado: un kernel se ejecutó en la GPU dentro de un contenedor, y su resultado coincide con el de la CPU.</translation>
    </message>
    <message>
        <source>Open CUDA Wizard</source>
        <translation>Abrir CUDA Wizard</translation>
    </message>
    <message>
        <source>Enable both units</source>
        <translation>Activar ambas unidades</translation>
    </message>
    <message>
        <source>Also run the check once the desktop is up</source>
        <translation>Ejecutar también la comprobación cuando haya arrancado el escritorio</translation>
    </message>
    <message>
        <source>There is no saved machine in %1.</source>
        <translation>No hay ningún equipo guardado en %1.</translation>
    </message>
    <message>
        <source>* differs from the most common value</source>
        <translation>* difiere del valor más común</translation>
    </message>
    <message>
        <source>Some files are neither a report nor the output of detect.</source>
        <translation>Algunos archivos no son ni un informe ni la salida de detect.</translation>
    </message>
    <message>
        <source>With doctor: plan the safe fixes, ask for confirmation and apply them. With watch: do the same for the problem that it reports.</source>
        <translation>Con doctor: planifica las correcciones seguras, pide confirmación y las aplica. Con watch: lo mismo para el problema que indica.</translation>
    </message>
    <message>
        <source>With watch: stop checking, and let unattended upgrades change the driver again.</source>
        <translation>Con watch: deja de comprobar y vuelve a permitir las actualizaciones automáticas del controlador.</translation>
    </message>
    <message>
        <source>This system does not manage its own NVIDIA driver, so there is nothing to watch here.</source>
        <translation>Este sistema no gestiona su propio controlador de NVIDIA, así que aquí no hay nada que vigilar.</translation>
    </message>
    <message>
        <source>Docker&apos;s snap has its own Container Toolkit. From Docker 29.2 on, it fails when the system has one too.</source>
        <translation>El snap de Docker tiene su propio Container Toolkit. A partir de Docker 29.2, falla si el sistema también tiene uno.</translation>
    </message>
    <message>
        <source>%1 is not valid JSON, so it stays as it is. Remove the runtime nvidia from it yourself.</source>
        <translation>%1 no es JSON válido, así que se deja como está. Quite usted mismo el runtime nvidia.</translation>
    </message>
    <message>
        <source>%1 GPUs added up %2 of data each, with the right result. The bus bandwidth was %3 GB/s.</source>
        <translation>%1 GPU sumaron %2 de datos cada una, con el resultado correcto. El ancho de banda del bus fue de %3 GB/s.</translation>
    </message>
    <message>
        <source>You are not allowed to use Docker. Join the group docker, which gives you root&apos;s powers, and log in again. Or run: sudo cuda-wizard verify --for containers</source>
        <translation>No tiene permiso para usar Docker. Únase al grupo docker, que da privilegios de root, y vuelva a iniciar sesión. O ejecute: sudo cuda-wizard verify --for containers</translation>
    </message>
    <message>
        <source>%1 is not running: %2</source>
        <translation>%1 no está en ejecución: %2</translation>
    </message>
    <message>
        <source>Once that is fixed, run: %1</source>
        <translation>Una vez corregido, ejecute: %1</translation>
    </message>
    <message>
        <source>%1 is a link to a file that is not there. Bring that file back, or delete the link.</source>
        <translation>%1 es un enlace a un archivo que no existe. Recupere ese archivo o elimine el enlace.</translation>
    </message>
    <message>
        <source>This system has neither unattended-upgrades nor dnf-automatic, so there is nothing to keep off the driver.</source>
        <translation>Este sistema no tiene unattended-upgrades ni dnf-automatic, así que no hay nada de lo que excluir el controlador.</translation>
    </message>
    <message>
        <source>Only root can read %1, or it has both exclude and excludepkgs. A new line could override yours.</source>
        <translation>Solo root puede leer %1, o bien contiene tanto exclude como excludepkgs. Una línea nueva podría anular la suya.</translation>
    </message>
    <message>
        <source>Add these to excludepkgs in its section [base] yourself: %1</source>
        <translation>Añada usted lo siguiente a excludepkgs, en su sección [base]: %1</translation>
    </message>
    <message>
        <source>The driver then gets its security fixes only when you update it yourself, as with &quot;%1&quot;. NVIDIA publishes some every few months, and they can matter most on a machine that others log in to. Kernels are still upgraded, and a new one may need the newer driver.</source>
        <translation>Entonces el controlador solo recibe sus correcciones de seguridad cuando usted lo actualiza, por ejemplo con &quot;%1&quot;. NVIDIA publica algunas cada pocos meses, y pueden importar sobre todo en un equipo en el que otras personas inician sesión. Los kernels se siguen actualizando, y uno nuevo puede necesitar el controlador más reciente.</translation>
    </message>
    <message>
        <source>List the driver&apos;s packages for %1 to leave out</source>
        <translation>Enumerar los paquetes del controlador que %1 debe omitir</translation>
    </message>
    <message>
        <source>Kernel %1 has the module of another driver, so the GPU will stop working when you boot that kernel.</source>
        <translation>El kernel %1 tiene el módulo de otro controlador, así que la GPU dejará de funcionar cuando arranque ese kernel.</translation>
    </message>
    <message>
        <source>Docker would not start without the toolkit, because these files make nvidia its default runtime. Remove that option first.</source>
        <translation>Docker no arrancaría sin el toolkit, porque estos archivos hacen de nvidia su runtime predeterminado. Quite antes esa opción.</translation>
    </message>
    <message>
        <source>This would change packages that are on hold.</source>
        <translation>Esto cambiaría paquetes que están retenidos.</translation>
    </message>
    <message>
        <source>To allow that, run: %1</source>
        <translation>Para permitirlo, ejecute: %1</translation>
    </message>
</context>
<context>
    <name>cw::AddOnBoxes</name>
    <message>
        <source>More libraries</source>
        <translation>Más bibliotecas</translation>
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
        <translation>Pasada</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>That was not timed on this GPU.</source>
        <translation>Eso no se midió en esta GPU.</translation>
    </message>
    <message>
        <source>The thin bar is from before: %1.</source>
        <translation>La barra fina es la medición anterior: %1.</translation>
    </message>
    <message>
        <source>Speed: up to %1 TFLOP/s</source>
        <translation>Velocidad: hasta %1 TFLOP/s</translation>
    </message>
    <message>
        <source>Each bar is one layer of the neural network ResNet-50, timed on the %1 in batches of %2.</source>
        <translation>Cada barra es una capa de la red neuronal ResNet-50, medida en la %1 en lotes de %2.</translation>
    </message>
    <message>
        <source>A full bar is the GPU&apos;s theoretical peak, %1 TFLOP/s.</source>
        <translation>Una barra llena es el máximo teórico de la GPU, %1 TFLOP/s.</translation>
    </message>
</context>
<context>
    <name>cw::BundleDialog</name>
    <message>
        <source>%1 to download.</source>
        <translation>%1 por descargar.</translation>
    </message>
    <message>
        <source>A bundle for a machine with no network</source>
        <translation>Un paquete sin conexión para un equipo sin red</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>&amp;Download</source>
        <translation>&amp;Descargar</translation>
    </message>
    <message>
        <source>Accept and &amp;download</source>
        <translation>Aceptar y &amp;descargar</translation>
    </message>
    <message>
        <source>&amp;Try again</source>
        <translation>&amp;Reintentar</translation>
    </message>
    <message>
        <source>The bundle is ready.</source>
        <translation>El paquete sin conexión está listo.</translation>
    </message>
    <message>
        <source>Copy the folder and the wizard to the other machine. There choose &quot;Use a bundle&quot; in the wizard, or run, with its path:</source>
        <translation>Copie la carpeta y el asistente al otro equipo. Allí, elija «Usar paquete sin conexión» en el asistente, o ejecute, con la ruta de la carpeta:</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>cw::CacheRow</name>
    <message>
        <source>&amp;Clear downloads</source>
        <translation>&amp;Borrar descargas</translation>
    </message>
    <message>
        <source>Downloads kept for a reinstall: %1, of at most %2.</source>
        <translation>Descargas guardadas para reinstalar: %1, de un máximo de %2.</translation>
    </message>
    <message>
        <source>No downloads are kept.</source>
        <translation>No hay descargas guardadas.</translation>
    </message>
</context>
<context>
    <name>cw::CommandsPage</name>
    <message>
        <source>Cancel and roll bac&amp;k</source>
        <translation>Cancelar y re&amp;vertir</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Ejecutar</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Iniciando…</translation>
    </message>
    <message>
        <source>Done. Nothing is left.</source>
        <translation>Hecho. No queda nada.</translation>
    </message>
    <message>
        <source>Done. This is left:</source>
        <translation>Hecho. Queda esto:</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>Hecho.</translation>
    </message>
    <message>
        <source>They may crash. Close them, and press Run again.</source>
        <translation>Podrían fallar. Ciérrelos y vuelva a pulsar Ejecutar.</translation>
    </message>
    <message>
        <source>Accept and &amp;run</source>
        <translation>Aceptar y &amp;ejecutar</translation>
    </message>
    <message>
        <source>Do not ru&amp;n</source>
        <translation>&amp;No ejecutar</translation>
    </message>
    <message>
        <source>The download has failed</source>
        <translation>La descarga ha fallado</translation>
    </message>
    <message>
        <source>You can walk away now.</source>
        <translation>Ya puede irse.</translation>
    </message>
    <message>
        <source>The commands run as soon as the download is complete. Leave this window open.</source>
        <translation>Las órdenes se ejecutarán en cuanto termine la descarga. Deje esta ventana abierta.</translation>
    </message>
    <message>
        <source>Run an&amp;yway</source>
        <translation>Ejecutar de &amp;todos modos</translation>
    </message>
    <message>
        <source>Waiting for your password…</source>
        <translation>Esperando su contraseña…</translation>
    </message>
    <message>
        <source>Cancelling as soon as this command has ended…</source>
        <translation>Se cancelará en cuanto termine esta orden…</translation>
    </message>
    <message>
        <source>Restart to finish</source>
        <translation>Reinicie para terminar</translation>
    </message>
    <message>
        <source>About %1 of disk space was freed.</source>
        <translation>Se liberaron unos %1 de disco.</translation>
    </message>
    <message>
        <source>Still installed: %1.</source>
        <translation>Sigue instalado: %1.</translation>
    </message>
    <message>
        <source>Stop them yourself, or wait for them to finish, and press Run again.</source>
        <translation>Deténgalos usted mismo, o espere a que terminen, y vuelva a pulsar Ejecutar.</translation>
    </message>
</context>
<context>
    <name>cw::DownloadPage</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>Componente</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>During the run</source>
        <translation>Durante la ejecución</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>You need not wait. Press Next, and then Run: the install starts when the download is complete.</source>
        <translation>No hace falta esperar. Pulse Siguiente y luego Ejecutar: la instalación empieza al terminar la descarga.</translation>
    </message>
</context>
<context>
    <name>cw::DownloadPanel</name>
    <message>
        <source>The download is paused</source>
        <translation>La descarga está en pausa</translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>Descargando</translation>
    </message>
    <message>
        <source>The download has failed</source>
        <translation>La descarga ha fallado</translation>
    </message>
    <message>
        <source>The download is complete</source>
        <translation>La descarga ha terminado</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>&amp;Reanudar</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausar</translation>
    </message>
</context>
<context>
    <name>cw::FindingList</name>
    <message>
        <source>Unknown: %1</source>
        <translation>Se desconoce: %1</translation>
    </message>
    <message>
        <source>In a terminal: %1</source>
        <translation>En un terminal: %1</translation>
    </message>
    <message>
        <source>What to do: %1</source>
        <translation>Qué hacer: %1</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
</context>
<context>
    <name>cw::FleetButton</name>
    <message>
        <source>For &amp;other machines</source>
        <translation>Para &amp;otros equipos</translation>
    </message>
    <message>
        <source>Download a &amp;bundle, for one with no network…</source>
        <translation>Descargar un &amp;paquete sin conexión…</translation>
    </message>
    <message>
        <source>Save a &amp;stack file…</source>
        <translation>Guardar un archivo s&amp;tack…</translation>
    </message>
    <message>
        <source>Save a &amp;Dockerfile…</source>
        <translation>Guardar un &amp;Dockerfile…</translation>
    </message>
    <message>
        <source>Save an &amp;Ansible playbook…</source>
        <translation>Guardar un pla&amp;ybook de Ansible…</translation>
    </message>
</context>
<context>
    <name>cw::HardwarePage</name>
    <message>
        <source>This machine</source>
        <translation>Este equipo</translation>
    </message>
    <message>
        <source>Check &amp;again</source>
        <translation>&amp;Volver a comprobar</translation>
    </message>
    <message>
        <source>CUDA &amp;versions</source>
        <translation>Versiones de C&amp;UDA</translation>
    </message>
    <message>
        <source>&amp;Which library is loaded</source>
        <translation>&amp;Qué biblioteca se carga</translation>
    </message>
    <message>
        <source>Looking for known problems…</source>
        <translation>Buscando problemas conocidos…</translation>
    </message>
    <message>
        <source>Nothing is in the way.</source>
        <translation>No hay ningún impedimento.</translation>
    </message>
    <message numerus="yes">
        <source>The wizard has found %n problem(s).</source>
        <translation>
            <numerusform>El asistente ha encontrado %n problema.</numerusform>
            <numerusform>El asistente ha encontrado %n problemas.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can fix them now, or go on.</source>
        <translation>Puede corregirlo ahora o continuar.</translation>
    </message>
    <message>
        <source>Press Next to test the GPU and measure its speed.</source>
        <translation>Pulse Siguiente para probar la GPU y medir su velocidad.</translation>
    </message>
</context>
<context>
    <name>cw::ItemCard</name>
    <message>
        <source>More</source>
        <translation>Más</translation>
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
        <translation>antes: %1</translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation>Prueba de rendimiento</translation>
    </message>
</context>
<context>
    <name>cw::ManagePage</name>
    <message>
        <source>files are missing</source>
        <translation>faltan archivos</translation>
    </message>
    <message>
        <source>default</source>
        <translation>predeterminado</translation>
    </message>
    <message>
        <source>What is installed</source>
        <translation>Lo que está instalado</translation>
    </message>
    <message>
        <source>Looking at the installed files…</source>
        <translation>Examinando los archivos instalados…</translation>
    </message>
    <message>
        <source>The next system upgrade may move it on to another CUDA. Pin it to prevent that.</source>
        <translation>La próxima actualización del sistema puede pasarlo a otro CUDA. Fije su versión para evitarlo.</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>dañado</translation>
    </message>
    <message>
        <source>Remove &amp;everything</source>
        <translation>Quitar &amp;todo</translation>
    </message>
    <message>
        <source>A line in %1</source>
        <translation>Una línea en %1</translation>
    </message>
    <message>
        <source>New terminals use %1</source>
        <translation>Los terminales nuevos usan %1</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Nothing is installed.</source>
        <translation>No hay nada instalado.</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparar</translation>
    </message>
    <message>
        <source>Upgrade to %1</source>
        <translation>Actualizar a %1</translation>
    </message>
    <message>
        <source>Uninstall</source>
        <translation>Desinstalar</translation>
    </message>
    <message>
        <source>Make it the default</source>
        <translation>Hacerlo predeterminado</translation>
    </message>
    <message>
        <source>Change the version</source>
        <translation>Cambiar la versión</translation>
    </message>
    <message>
        <source>Pin the version</source>
        <translation>Fijar la versión</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Looking up the releases on offer…</source>
        <translation>Consultando las versiones disponibles…</translation>
    </message>
    <message>
        <source>Open a terminal</source>
        <translation>Abrir un terminal</translation>
    </message>
    <message>
        <source>%1 is no longer a working environment.</source>
        <translation>%1 ya no es un entorno que funcione.</translation>
    </message>
</context>
<context>
    <name>cw::Notice</name>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
</context>
<context>
    <name>cw::OperationCard</name>
    <message>
        <source>Output</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Cannot be undone</source>
        <translation>No se puede deshacer</translation>
    </message>
    <message numerus="yes">
        <source>%n more command(s) for backups and checks, and how each is undone</source>
        <translation>
            <numerusform>%n orden más de copias y comprobaciones, y cómo se deshace cada una</numerusform>
            <numerusform>%n órdenes más de copias y comprobaciones, y cómo se deshace cada una</numerusform>
        </translation>
    </message>
    <message>
        <source>How each command is undone</source>
        <translation>Cómo se deshace cada orden</translation>
    </message>
    <message>
        <source>The steps below run during the next boot, after which the machine restarts once more.</source>
        <translation>Los pasos siguientes se ejecutan durante el próximo arranque, tras el cual el equipo se reinicia una vez más.</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>The files that are deleted</source>
        <translation>Los archivos que se borran</translation>
    </message>
    <message>
        <source>undo: %1</source>
        <translation>para deshacer: %1</translation>
    </message>
    <message>
        <source>if it fails: %1</source>
        <translation>si falla: %1</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
</context>
<context>
    <name>cw::Page</name>
    <message>
        <source>&amp;Try again</source>
        <translation>&amp;Reintentar</translation>
    </message>
    <message>
        <source>Save report…</source>
        <translation>Guardar informe…</translation>
    </message>
    <message>
        <source>&amp;Save report…</source>
        <translation>&amp;Guardar informe…</translation>
    </message>
    <message>
        <source>To attach to a post. It has no user names, host names or passwords.</source>
        <translation>Para adjuntarlo a una publicación. No contiene nombres de usuario, nombres de equipo ni contraseñas.</translation>
    </message>
    <message>
        <source>Asking the package manager…</source>
        <translation>Consultando al gestor de paquetes…</translation>
    </message>
    <message>
        <source>There is nothing to change.</source>
        <translation>No hay nada que cambiar.</translation>
    </message>
</context>
<context>
    <name>cw::PasswordDialog</name>
    <message>
        <source>Run as root</source>
        <translation>Ejecutar como root</translation>
    </message>
    <message>
        <source>The password goes to sudo, for the commands on this page, and is not kept.</source>
        <translation>La contraseña se pasa a sudo, para los comandos de esta página, y no se guarda.</translation>
    </message>
    <message>
        <source>Enter your password</source>
        <translation>Escriba su contraseña</translation>
    </message>
</context>
<context>
    <name>cw::PlanSummary</name>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n más</numerusform>
            <numerusform>%n más</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Installs %n package(s).</source>
        <translation>
            <numerusform>Instala %n paquete.</numerusform>
            <numerusform>Instala %n paquetes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changes the version of %n package(s).</source>
        <translation>
            <numerusform>Cambia la versión de %n paquete.</numerusform>
            <numerusform>Cambia la versión de %n paquetes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removes %n package(s).</source>
        <translation>
            <numerusform>Quita %n paquete.</numerusform>
            <numerusform>Quita %n paquetes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Deletes files in %1.</source>
        <translation>Borra archivos en %1.</translation>
    </message>
    <message>
        <source>Writes to %1.</source>
        <translation>Escribe en %1.</translation>
    </message>
    <message>
        <source>Takes less than a minute.</source>
        <translation>Tarda menos de un minuto.</translation>
    </message>
    <message numerus="yes">
        <source>Takes about %n minute(s).</source>
        <translation>
            <numerusform>Tarda alrededor de %n minuto.</numerusform>
            <numerusform>Tarda unos %n minutos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Takes several hours.</source>
        <translation>Tarda varias horas.</translation>
    </message>
    <message>
        <source>to download</source>
        <translation>por descargar</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>Unos %1</translation>
    </message>
    <message>
        <source>on the disk, which has %1 free</source>
        <translation>en el disco, que tiene %1 libres</translation>
    </message>
    <message>
        <source>more while it builds</source>
        <translation>más mientras se compila</translation>
    </message>
    <message>
        <source>to load the new driver</source>
        <translation>para cargar el controlador nuevo</translation>
    </message>
    <message>
        <source>A restart</source>
        <translation>Un reinicio</translation>
    </message>
    <message>
        <source>Needs no password: the commands run as you.</source>
        <translation>No necesita contraseña: las órdenes se ejecutan con su usuario.</translation>
    </message>
    <message>
        <source>Asks for your password once. The commands with sudo run as root, and the others as you.</source>
        <translation>Pide su contraseña una vez. Las órdenes con sudo se ejecutan como root, y las demás con su usuario.</translation>
    </message>
    <message>
        <source>Asks for your password once, and runs the commands as root.</source>
        <translation>Pide su contraseña una vez y ejecuta las órdenes como root.</translation>
    </message>
    <message numerus="yes">
        <source>Changes %n settings file(s) in /etc.</source>
        <translation>
            <numerusform>Cambia %n archivo de configuración en /etc.</numerusform>
            <numerusform>Cambia %n archivos de configuración en /etc.</numerusform>
        </translation>
    </message>
    <message>
        <source>Frees about %1.</source>
        <translation>Libera unos %1.</translation>
    </message>
    <message>
        <source>These stay installed: %1.</source>
        <translation>Siguen instalados: %1.</translation>
    </message>
    <message>
        <source>That does not include the download.</source>
        <translation>Eso no incluye la descarga.</translation>
    </message>
</context>
<context>
    <name>cw::PlanView</name>
    <message>
        <source>The commands</source>
        <translation>Las órdenes</translation>
    </message>
    <message>
        <source>W&amp;hole script</source>
        <translation>Scr&amp;ipt entero</translation>
    </message>
    <message>
        <source>Whole script</source>
        <translation>Script completo</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Guardar…</translation>
    </message>
    <message>
        <source>Copy for PowerShell</source>
        <translation>Copiar para PowerShell</translation>
    </message>
    <message>
        <source>Save for &amp;Windows…</source>
        <translation>Guardar para &amp;Windows…</translation>
    </message>
    <message>
        <source>Or repair it in Windows</source>
        <translation>O repárelo en Windows</translation>
    </message>
    <message>
        <source>Run the script as an administrator. It replaces two copies of libcuda by links, keeps the originals, and shuts WSL down. Installing the Windows driver again reverts it.</source>
        <translation>Ejecute el script como administrador. Reemplaza dos copias de libcuda por enlaces, conserva los originales y apaga WSL. Reinstalar el controlador de Windows lo revierte.</translation>
    </message>
</context>
<context>
    <name>cw::RestartPage</name>
    <message>
        <source>&amp;Restart now</source>
        <translation>&amp;Reiniciar ahora</translation>
    </message>
    <message>
        <source>The one-time password is %1</source>
        <translation>La contraseña de un solo uso es %1</translation>
    </message>
    <message>
        <source>After the restart the wizard opens again, and checks that everything works.</source>
        <translation>Tras el reinicio, el asistente se abre de nuevo y comprueba que todo funciona.</translation>
    </message>
    <message>
        <source>After the restart, open the wizard yourself and choose &quot;Check this machine&quot;.</source>
        <translation>Tras el reinicio, abra usted el asistente y elija «Diagnosticar este equipo».</translation>
    </message>
    <message>
        <source>Restarting…</source>
        <translation>Reiniciando…</translation>
    </message>
    <message>
        <source>The system did not restart.</source>
        <translation>El sistema no se reinició.</translation>
    </message>
    <message>
        <source>Restart it from the desktop&apos;s menu.</source>
        <translation>Reinícielo desde el menú del escritorio.</translation>
    </message>
    <message>
        <source>Restart to finish</source>
        <translation>Reinicie para terminar</translation>
    </message>
    <message>
        <source>Restart &amp;later</source>
        <translation>Reiniciar &amp;más tarde</translation>
    </message>
    <message>
        <source>Save your work before you restart.</source>
        <translation>Guarde su trabajo antes de reiniciar.</translation>
    </message>
    <message>
        <source>What happens next</source>
        <translation>Qué ocurre ahora</translation>
    </message>
    <message>
        <source>A blue screen asks for a password</source>
        <translation>Una pantalla azul pide una contraseña</translation>
    </message>
    <message>
        <source>If the screen stays black</source>
        <translation>Si la pantalla se queda en negro</translation>
    </message>
    <message>
        <source>All commands have succeeded</source>
        <translation>Todas las órdenes terminaron bien</translation>
    </message>
</context>
<context>
    <name>cw::RouteBar</name>
    <message>
        <source>Page %1 of %2: %3</source>
        <translation>Página %1 de %2: %3</translation>
    </message>
</context>
<context>
    <name>cw::RunPanel</name>
    <message>
        <source>Rolling back: %1</source>
        <translation>Revirtiendo: %1</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation>Paso %1 de %2: %3</translation>
    </message>
</context>
<context>
    <name>cw::Runner</name>
    <message>
        <source>This step failed: %1</source>
        <translation>Falló este paso: %1</translation>
    </message>
    <message>
        <source>This step could not be undone: %1</source>
        <translation>No se pudo deshacer este paso: %1</translation>
    </message>
    <message>
        <source>Cancelled. Everything is as it was before.</source>
        <translation>Cancelado. Todo está como antes.</translation>
    </message>
    <message>
        <source>The run failed, and everything is as it was before.</source>
        <translation>La ejecución falló, y todo está como antes.</translation>
    </message>
    <message>
        <source>Nothing was changed, because the system is no longer as the plan expects.</source>
        <translation>No se cambió nada, porque el sistema ya no está como prevé el plan.</translation>
    </message>
    <message>
        <source>The run could not start, and nothing was changed.</source>
        <translation>La ejecución no pudo comenzar, y no se cambió nada.</translation>
    </message>
    <message>
        <source>Programs are using the GPU, or files that would be removed or replaced.</source>
        <translation>Hay programas usando la GPU, o archivos que se eliminarían o sustituirían.</translation>
    </message>
    <message>
        <source>The full log is %1.</source>
        <translation>El registro completo está en %1.</translation>
    </message>
    <message>
        <source>Nothing was changed. Wait for those programs to finish, or continue anyway (--force).</source>
        <translation>No se cambió nada. Espere a que terminen esos programas, o continúe de todos modos (--force).</translation>
    </message>
    <message>
        <source>Fix the cause and try again. The full log is %1.</source>
        <translation>Corrija la causa y vuelva a intentarlo. El registro completo está en %1.</translation>
    </message>
    <message>
        <source>Fix that, then start again to get a new plan.</source>
        <translation>Corríjalo y empiece de nuevo para obtener otro plan.</translation>
    </message>
    <message>
        <source>The undo stopped before it finished. Its backups are kept.</source>
        <translation>La operación de deshacer se detuvo antes de terminar. Sus copias de seguridad se conservan.</translation>
    </message>
    <message>
        <source>Fix the cause, then undo again. The full log is %1.</source>
        <translation>Corrija la causa y vuelva a deshacer. El registro completo está en %1.</translation>
    </message>
    <message>
        <source>The run finished, but a step that cannot be undone failed.</source>
        <translation>La ejecución terminó, pero falló un paso que no se puede deshacer.</translation>
    </message>
    <message>
        <source>Fix the cause, then uninstall what is left.</source>
        <translation>Corrija la causa y desinstale lo que quede.</translation>
    </message>
    <message>
        <source>The run stopped before it finished.</source>
        <translation>La ejecución se detuvo antes de terminar.</translation>
    </message>
    <message>
        <source>Fix the cause, then start the wizard again, or run: %1
To abandon the run and leave things as they are, delete %2.</source>
        <translation>Corrija la causa y vuelva a iniciar el asistente, o ejecute: %1
Para abandonar la ejecución y dejar todo como está, borre %2.</translation>
    </message>
    <message>
        <source>Docker has to be restarted, which stops these containers.</source>
        <translation>Hay que reiniciar Docker, lo que detiene estos contenedores.</translation>
    </message>
</context>
<context>
    <name>cw::Shell</name>
    <message>
        <source>Password for %p</source>
        <translation>Contraseña de %p</translation>
    </message>
    <message>
        <source>These commands need root, and neither sudo nor pkexec can be used here.</source>
        <translation>Estos comandos necesitan root, y aquí no se puede usar sudo ni pkexec.</translation>
    </message>
    <message>
        <source>Run the wizard as root, or install into a folder of your own.</source>
        <translation>Ejecute el asistente como root, o instale en una carpeta suya.</translation>
    </message>
    <message>
        <source>Root access was not given, so nothing was changed.</source>
        <translation>No se concedió acceso de root, así que no se cambió nada.</translation>
    </message>
    <message>
        <source>Try again, or install into a folder of your own, which needs no root.</source>
        <translation>Vuelva a intentarlo, o instale en una carpeta suya, para lo que no hace falta root.</translation>
    </message>
</context>
<context>
    <name>cw::StatusCard</name>
    <message>
        <source>This machine</source>
        <translation>Este equipo</translation>
    </message>
    <message>
        <source>Looking at this machine…</source>
        <translation>Examinando este equipo…</translation>
    </message>
    <message>
        <source>No NVIDIA GPU found</source>
        <translation>No se encontró ninguna GPU de NVIDIA</translation>
    </message>
</context>
<context>
    <name>cw::UsageBox</name>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>For VS Code or another editor, the interpreter is %1</source>
        <translation>Para VS Code u otro editor, el intérprete es %1</translation>
    </message>
    <message>
        <source>Add to &amp;my shell</source>
        <translation>Añadir a &amp;mi shell</translation>
    </message>
    <message>
        <source>Copy Python&apos;s &amp;path</source>
        <translation>Copiar la ruta de &amp;Python</translation>
    </message>
    <message>
        <source>Lines for the shell</source>
        <translation>Líneas para el shell</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>Open a &amp;terminal there</source>
        <translation>Abrir un terminal a&amp;hí</translation>
    </message>
    <message>
        <source>Every new terminal then starts with it. You see the change first.</source>
        <translation>Cada terminal nuevo se iniciará con ello. Antes verá el cambio.</translation>
    </message>
    <message>
        <source>Or type these &amp;lines yourself</source>
        <translation>O escriba usted estas &amp;líneas</translation>
    </message>
    <message>
        <source>Start using it</source>
        <translation>Empiece a usarlo</translation>
    </message>
</context>
<context>
    <name>cw::VerifyPage</name>
    <message>
        <source>What to check</source>
        <translation>Qué comprobar</translation>
    </message>
    <message>
        <source>Check &amp;again</source>
        <translation>&amp;Volver a comprobar</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>CUDA %1 in %2</source>
        <translation>CUDA %1 en %2</translation>
    </message>
    <message>
        <source>&amp;What was checked</source>
        <translation>&amp;Qué se comprobó</translation>
    </message>
    <message>
        <source>Testing the GPU. This takes up to half a minute…</source>
        <translation>Probando la GPU. Tarda hasta medio minuto…</translation>
    </message>
    <message>
        <source>Every new terminal now starts with it.</source>
        <translation>Ahora cada terminal nuevo se inicia con ello.</translation>
    </message>
</context>
<context>
    <name>cw::VersionBox</name>
    <message>
        <source>Recommended</source>
        <translation>Recomendado</translation>
    </message>
</context>
<context>
    <name>cw::VersionsPage</name>
    <message>
        <source>Why the&amp;se versions</source>
        <translation>Por &amp;qué estas versiones</translation>
    </message>
    <message>
        <source>Choose other &amp;versions, or another folder</source>
        <translation>Elegir otras &amp;versiones u otra carpeta</translation>
    </message>
    <message>
        <source>Looking into %1…</source>
        <translation>Examinando %1…</translation>
    </message>
    <message>
        <source>&amp;Go on without it</source>
        <translation>Co&amp;ntinuar sin él</translation>
    </message>
    <message>
        <source>Looking up the releases on offer…</source>
        <translation>Consultando las versiones disponibles…</translation>
    </message>
    <message>
        <source>There is nothing for the wizard to install.</source>
        <translation>El asistente no tiene nada que instalar.</translation>
    </message>
    <message>
        <source>Go on to check what is here.</source>
        <translation>Continúe para comprobar lo que hay instalado.</translation>
    </message>
    <message>
        <source>Use a &amp;mirror…</source>
        <translation>Usar répl&amp;ica…</translation>
    </message>
    <message>
        <source>The address of the mirror:</source>
        <translation>Dirección de la réplica:</translation>
    </message>
    <message>
        <source>Use a bund&amp;le…</source>
        <translation>&amp;Usar paquete sin conexión…</translation>
    </message>
    <message>
        <source>Add nvcc too, to build extensions</source>
        <translation>Añadir nvcc, para extensiones</translation>
    </message>
    <message>
        <source>What the project asks for</source>
        <translation>Lo que pide el proyecto</translation>
    </message>
    <message>
        <source>What you will get</source>
        <translation>Lo que obtendrá</translation>
    </message>
    <message>
        <source>Use &amp;the nearest versions</source>
        <translation>Usar las más cerca&amp;nas</translation>
    </message>
    <message>
        <source>Choose the versions myself</source>
        <translation>Elegir yo las versiones</translation>
    </message>
    <message>
        <source>Choose something else</source>
        <translation>Elegir otra cosa</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Siguiente</translation>
    </message>
    <message>
        <source>&amp;Accept and continue</source>
        <translation>Aceptar y &amp;seguir</translation>
    </message>
    <message>
        <source>The nearest versions that fit</source>
        <translation>Las versiones compatibles más cercanas</translation>
    </message>
    <message>
        <source>Also for Docker and Podman</source>
        <translation>También para Docker y Podman</translation>
    </message>
</context>
<context>
    <name>cw::WatchCard</name>
    <message>
        <source>Tell me when an update needs a restart or a repair</source>
        <translation>Avisarme si una actualización requiere reiniciar o reparar</translation>
    </message>
    <message>
        <source>Keep unattended upgrades off the driver</source>
        <translation>Excluir el controlador de las actualizaciones automáticas</translation>
    </message>
    <message>
        <source>Its security fixes then come only when you update it yourself.</source>
        <translation>Entonces solo recibirá correcciones de seguridad cuando usted lo actualice.</translation>
    </message>
    <message>
        <source>Keep it working</source>
        <translation>Que siga funcionando</translation>
    </message>
</context>
<context>
    <name>cw::WelcomePage</name>
    <message>
        <source>CUDA &amp;development</source>
        <translation>Desarrollo con C&amp;UDA</translation>
    </message>
    <message>
        <source>&amp;Manage what is installed</source>
        <translation>Ad&amp;ministrar lo instalado</translation>
    </message>
    <message>
        <source>&amp;Check this machine</source>
        <translation>&amp;Diagnosticar este equipo</translation>
    </message>
    <message>
        <source>A &amp;project</source>
        <translation>Un &amp;proyecto</translation>
    </message>
    <message>
        <source>What do you want to run?</source>
        <translation>¿Qué quiere ejecutar?</translation>
    </message>
    <message>
        <source>Or an application:</source>
        <translation>O una aplicación:</translation>
    </message>
    <message>
        <source>You see every command before it runs. Nothing changes until you press Run.</source>
        <translation>Verá cada orden antes de que se ejecute. Nada cambia hasta que pulse Ejecutar.</translation>
    </message>
    <message>
        <source>Choose its folder, or drop it here</source>
        <translation>Elija su carpeta o suéltela aquí</translation>
    </message>
    <message>
        <source>nvcc, the libraries and cuDNN</source>
        <translation>nvcc, las bibliotecas y cuDNN</translation>
    </message>
    <message>
        <source>A specific &amp;version</source>
        <translation>Una &amp;versión concreta</translation>
    </message>
    <message>
        <source>You pick CUDA and cuDNN</source>
        <translation>Usted elige CUDA y cuDNN</translation>
    </message>
    <message>
        <source>In its own environment</source>
        <translation>En su propio entorno</translation>
    </message>
    <message>
        <source>C&amp;ontainers</source>
        <translation>C&amp;ontenedores</translation>
    </message>
    <message>
        <source>The GPU in Docker and Podman</source>
        <translation>La GPU en Docker y Podman</translation>
    </message>
</context>
<context>
    <name>cw::WishForm</name>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Add the samples, up to CUDA 11.5</source>
        <translation>Añadir los ejemplos, hasta CUDA 11.5</translation>
    </message>
    <message>
        <source>Leave the static libraries out, to save space</source>
        <translation>Omitir las bibliotecas estáticas, para ahorrar espacio</translation>
    </message>
    <message>
        <source>Swap a rolling cuda package for a pinned one</source>
        <translation>Fijar el paquete cuda de actualización continua</translation>
    </message>
    <message>
        <source>As a last resort, patch the toolkit&apos;s headers</source>
        <translation>Como último recurso, parchear las cabeceras del toolkit</translation>
    </message>
    <message>
        <source>Build TensorFlow from source, which takes hours</source>
        <translation>Compilar TensorFlow desde el código fuente (tarda horas)</translation>
    </message>
    <message>
        <source>Minimal: compiler, runtime and what cuDNN needs</source>
        <translation>Mínimo: compilador, runtime y lo que necesita cuDNN</translation>
    </message>
    <message>
        <source>Standard: all libraries</source>
        <translation>Estándar: todas las bibliotecas</translation>
    </message>
    <message>
        <source>Full: profilers too</source>
        <translation>Completo: también los perfiladores</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>Recomendado</translation>
    </message>
    <message>
        <source>Leave it as it is</source>
        <translation>Dejarlo como está</translation>
    </message>
    <message>
        <source>From the distribution</source>
        <translation>De la distribución</translation>
    </message>
    <message>
        <source>From NVIDIA&apos;s repository</source>
        <translation>Del repositorio de NVIDIA</translation>
    </message>
    <message>
        <source>From NVIDIA&apos;s .run file, in text mode</source>
        <translation>Del archivo .run de NVIDIA, en modo texto</translation>
    </message>
    <message>
        <source>From NVIDIA&apos;s archives</source>
        <translation>De los archivos comprimidos de NVIDIA</translation>
    </message>
    <message>
        <source>From packages</source>
        <translation>De paquetes</translation>
    </message>
    <message>
        <source>From NVIDIA&apos;s runfile</source>
        <translation>Del runfile de NVIDIA</translation>
    </message>
    <message>
        <source>From conda-forge, into an environment</source>
        <translation>De conda-forge, en un entorno</translation>
    </message>
    <message>
        <source>A new environment</source>
        <translation>Un entorno nuevo</translation>
    </message>
    <message>
        <source>Use mine…</source>
        <translation>Usar el mío…</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Examinar…</translation>
    </message>
    <message>
        <source>Frame&amp;work</source>
        <translation>Frame&amp;work</translation>
    </message>
    <message>
        <source>&amp;Environment</source>
        <translation>&amp;Entorno</translation>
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
        <translation>Arc&amp;hivos propios</translation>
    </message>
    <message>
        <source>Com&amp;ponents</source>
        <translation>Com&amp;ponentes</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>Carpe&amp;ta</translation>
    </message>
    <message>
        <source>GP&amp;U</source>
        <translation>&amp;GPU</translation>
    </message>
    <message>
        <source>D&amp;river</source>
        <translation>Contro&amp;lador</translation>
    </message>
    <message>
        <source>Driver branc&amp;h</source>
        <translation>&amp;Rama del controlador</translation>
    </message>
    <message>
        <source>Drop a cuDNN archive or a runfile here.</source>
        <translation>Suelte aquí un archivo de cuDNN o un runfile.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Do not use</source>
        <translation>No usar</translation>
    </message>
    <message>
        <source>cuDNN archives and runfiles (*.tar.xz *.tgz *.tar.gz *.solitairetheme8 *.run cuda_*)</source>
        <translation>Archivos de cuDNN y runfiles (*.tar.xz *.tgz *.tar.gz *.solitairetheme8 *.run cuda_*)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Tool&amp;kit</source>
        <translation>Tool&amp;kit</translation>
    </message>
    <message>
        <source>Get a fitting g++ if nvcc needs one</source>
        <translation>Obtener un g++ adecuado si nvcc lo necesita</translation>
    </message>
    <message>
        <source>Run a runfile even if no published checksum vouches for it</source>
        <translation>Ejecutar un runfile aun sin suma de comprobación publicada</translation>
    </message>
    <message>
        <source>Register it as a Jupyter kernel</source>
        <translation>Registrarlo como kernel de Jupyter</translation>
    </message>
    <message>
        <source>For example: pandas matplotlib</source>
        <translation>Por ejemplo: pandas matplotlib</translation>
    </message>
    <message>
        <source>E&amp;xtra packages</source>
        <translation>Paquetes ad&amp;icionales</translation>
    </message>
</context>
<context>
    <name>cw::Wizard</name>
    <message>
        <source>Start &amp;over</source>
        <translation>Empe&amp;zar de nuevo</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Atrás</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Siguiente</translation>
    </message>
    <message>
        <source>&amp;Finish</source>
        <translation>&amp;Finalizar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>The commands are still running.</source>
        <translation>Los comandos siguen en ejecución.</translation>
    </message>
    <message>
        <source>If you close the window they go on to the end, and roll back if one fails.</source>
        <translation>Si cierra la ventana, continuarán hasta el final y se revertirán si uno falla.</translation>
    </message>
    <message>
        <source>&amp;Wait</source>
        <translation>&amp;Esperar</translation>
    </message>
    <message>
        <source>Close &amp;anyway</source>
        <translation>&amp;Cerrar de todos modos</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
</context>
</TS>
