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
        <source>Cancelling as soon as this step allows, unless the run is past undoing.</source>
        <translation>Se cancelará en cuanto este paso lo permita, salvo que la ejecución ya no se pueda deshacer.</translation>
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
        <source>What was installed stays.</source>
        <translation>Lo que se instaló se conserva.</translation>
    </message>
    <message>
        <source>Left</source>
        <extracomment>The heading of a list of what remains after a removal.</extracomment>
        <translation>Queda</translation>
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
        <source>A conda environment goes as a whole. Name it by --for or by --cuda alone.</source>
        <translation>Un entorno de conda se elimina completo. Indíquelo solo con --for o solo con --cuda.</translation>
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
        <source>Save this machine, to plan for it elsewhere.</source>
        <translation>Guarda los datos de este equipo, para planificar su instalación desde otro.</translation>
    </message>
    <message>
        <source>Show the versions that fit, and why.</source>
        <translation>Muestra las versiones compatibles, y por qué lo son.</translation>
    </message>
    <message>
        <source>The newest PyTorch that fits this machine.</source>
        <translation>El PyTorch más reciente compatible con este equipo.</translation>
    </message>
    <message>
        <source>A given release, on a given GPU.</source>
        <translation>Una versión concreta, en una GPU concreta.</translation>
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
        <source>The same as a script that needs no wizard.</source>
        <translation>Lo mismo, como un script que no necesita el asistente.</translation>
    </message>
    <message>
        <source>Show that plan, ask, run it and verify the result.</source>
        <translation>Muestra ese plan, pregunta, lo ejecuta y verifica el resultado.</translation>
    </message>
    <message>
        <source>PyTorch in an environment of its own, and a driver if need be.</source>
        <translation>PyTorch en un entorno propio, y un controlador si hace falta.</translation>
    </message>
    <message>
        <source>Into a folder of your own, without root.</source>
        <translation>En una carpeta suya, sin root.</translation>
    </message>
    <message>
        <source>From a script, with no questions.</source>
        <translation>Desde un script, sin preguntas.</translation>
    </message>
    <message>
        <source>Install TensorFlow from source, and keep its wheel. This takes hours.</source>
        <translation>Instala TensorFlow desde el código fuente y conserva su wheel. Tarda horas.</translation>
    </message>
    <message>
        <source>A pair that has no wheel.</source>
        <translation>Un par de versiones para el que no hay wheel.</translation>
    </message>
    <message>
        <source>Go to the newest version that fits, or to the one that is named. The old one stays.</source>
        <translation>Pasa a la versión compatible más reciente, o a la indicada. La anterior se conserva.</translation>
    </message>
    <message>
        <source>The driver alone.</source>
        <translation>Solo el controlador.</translation>
    </message>
    <message>
        <source>Make a toolkit that is installed the default.</source>
        <translation>Establece como predeterminado un toolkit instalado.</translation>
    </message>
    <message>
        <source>Go back to the old toolkit after an upgrade.</source>
        <translation>Vuelve al toolkit anterior tras una actualización.</translation>
    </message>
    <message>
        <source>Compile a kernel, and check and time cuDNN on each GPU, and check a framework.</source>
        <translation>Compila un kernel, comprueba y mide cuDNN en cada GPU, y comprueba un framework.</translation>
    </message>
    <message>
        <source>Check what was installed last, or the default toolkit.</source>
        <translation>Comprueba lo último que se instaló, o el toolkit predeterminado.</translation>
    </message>
    <message>
        <source>Have JAX compute on the GPU.</source>
        <translation>Hace que JAX calcule en la GPU.</translation>
    </message>
    <message>
        <source>Find why the GPU does not work, and show which libraries are loaded.</source>
        <translation>Averigua por qué no funciona la GPU y muestra qué bibliotecas se cargan.</translation>
    </message>
    <message>
        <source>A report without your names, to attach to a post.</source>
        <translation>Un informe sin sus nombres, para adjuntarlo a una publicación.</translation>
    </message>
    <message>
        <source>Look into that folder too.</source>
        <translation>Busca también en esa carpeta.</translation>
    </message>
    <message>
        <source>Print the lines that make a shell use a toolkit or an environment.</source>
        <translation>Imprime las líneas que hacen que un shell use un toolkit o un entorno.</translation>
    </message>
    <message>
        <source>That toolkit, however it was installed.</source>
        <translation>Ese toolkit, sin importar cómo se instaló.</translation>
    </message>
    <message>
        <source>Everything but the driver.</source>
        <translation>Todo menos el controlador.</translation>
    </message>
    <message>
        <source>Take back the last change.</source>
        <translation>Deshace el último cambio.</translation>
    </message>
    <message>
        <source>You see the commands first.</source>
        <translation>Antes verá los comandos.</translation>
    </message>
    <message>
        <source>Go on after a restart, or after a run that was cut off.</source>
        <translation>Continúa tras un reinicio o tras una ejecución interrumpida.</translation>
    </message>
    <message>
        <source>After the restart for a new driver: check that it works.</source>
        <translation>Tras reiniciar por un controlador nuevo: comprueba que funciona.</translation>
    </message>
    <message>
        <source>Download a set into a folder that --mirror installs from.</source>
        <translation>Descarga una combinación en una carpeta desde la que se instala con --mirror.</translation>
    </message>
    <message>
        <source>For a saved machine that has no network.</source>
        <translation>Para un equipo guardado que no tiene red.</translation>
    </message>
    <message>
        <source>Print a set as a stack file, a Dockerfile or an Ansible playbook.</source>
        <translation>Imprime una combinación como archivo stack, Dockerfile o playbook de Ansible.</translation>
    </message>
    <message>
        <source>Pin the set, for install --stack.</source>
        <translation>Fija la combinación, para install --stack.</translation>
    </message>
    <message>
        <source>The same set for many machines.</source>
        <translation>La misma combinación para muchos equipos.</translation>
    </message>
    <message>
        <source>Show the size of the downloads that are kept, --clear them or set their --limit.</source>
        <translation>Muestra el tamaño de las descargas guardadas, las borra (--clear) o fija su límite (--limit).</translation>
    </message>
    <message>
        <source>Keep at most 5 GB.</source>
        <translation>Guarda 5 GB como máximo.</translation>
    </message>
    <message>
        <source>The repair as a script for Windows.</source>
        <translation>La reparación como script para Windows.</translation>
    </message>
    <message>
        <source>Print the manual page, for man.</source>
        <translation>Imprime la página de manual, para man.</translation>
    </message>
    <message>
        <source>Read it where it is not installed.</source>
        <translation>Léala donde no esté instalada.</translation>
    </message>
    <message>
        <source>Print the completion for bash.</source>
        <translation>Imprime el autocompletado para bash.</translation>
    </message>
    <message>
        <source>Have it in every new terminal.</source>
        <translation>Téngalo en cada terminal nueva.</translation>
    </message>
    <message>
        <source>There is no terminal to ask on: %1</source>
        <translation>No hay ninguna terminal en la que preguntar: %1</translation>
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
        <source>Copy the folder and the wizard to the other machine, and there run, with its path:</source>
        <translation>Copie la carpeta y el asistente al otro equipo y ejecute allí, con la ruta de la carpeta:</translation>
    </message>
    <message>
        <source>This is the set in %1. For another, give --cuda.</source>
        <translation>Esta es la combinación que hay en %1. Para otra, indique --cuda.</translation>
    </message>
    <message>
        <source>%1 holds %2, of at most %3.</source>
        <translation>%1 contiene %2, de un máximo de %3.</translation>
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
        <source>The CUDA version. A short one means its newest release.</source>
        <translation>La versión de CUDA. Si se abrevia, se toma la más reciente que coincida.</translation>
    </message>
    <message>
        <source>The cuDNN version, or none.</source>
        <translation>La versión de cuDNN, o none.</translation>
    </message>
    <message>
        <source>A cuDNN archive, or a toolkit&apos;s or driver&apos;s runfile, that you already have. It can be given for each.</source>
        <translation>Un archivo comprimido de cuDNN, o el runfile de un toolkit o de un controlador, que usted ya tenga. Se puede indicar una vez para cada uno.</translation>
    </message>
    <message>
        <source>Where the toolkit comes from: archives (the default), packages, runfile or conda.</source>
        <translation>De dónde procede el toolkit: archives (predeterminado), packages, runfile o conda.</translation>
    </message>
    <message>
        <source>An environment, or a Python, to fit the versions to. A framework that it lacks is added.</source>
        <translation>Un entorno, o un Python, al que ajustar las versiones. Si le falta el framework, se le añade.</translation>
    </message>
    <message>
        <source>Add a toolkit beside a framework that needs none, for building extensions.</source>
        <translation>Añade un toolkit junto a un framework que no lo necesita, para compilar extensiones.</translation>
    </message>
    <message>
        <source>Build TensorFlow from source, even where a wheel fits.</source>
        <translation>Compila TensorFlow desde el código fuente, aunque haya un wheel compatible.</translation>
    </message>
    <message>
        <source>Also the samples, up to CUDA 11.5, and the packages that they need.</source>
        <translation>También los ejemplos, hasta CUDA 11.5, y los paquetes que necesitan.</translation>
    </message>
    <message>
        <source>With --route packages: do not swap the rolling cuda package for a pinned one.</source>
        <translation>Con --route packages: no cambia el paquete cuda de actualización continua por uno de versión fija.</translation>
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
        <source>Leave the static libraries out, but for the one that nvcc always links.</source>
        <translation>Omite las bibliotecas estáticas, salvo la que nvcc enlaza siempre.</translation>
    </message>
    <message>
        <source>Take the set that this file from export pins.</source>
        <translation>Toma la combinación que fija este archivo, generado con export.</translation>
    </message>
    <message>
        <source>The folder of the toolkits, as DIR/cuda-X.Y, and of the environments. The defaults are /usr/local and ~/.venvs.</source>
        <translation>La carpeta de los toolkits, como DIR/cuda-X.Y, y de los entornos. Las predeterminadas son /usr/local y ~/.venvs.</translation>
    </message>
    <message>
        <source>An address or a folder that stands in for NVIDIA&apos;s server.</source>
        <translation>Una dirección o una carpeta que sustituye al servidor de NVIDIA.</translation>
    </message>
    <message>
        <source>With uninstall: everything of CUDA, or with --prefix all that is in there.</source>
        <translation>Con uninstall: todo lo de CUDA o, con --prefix, todo lo que haya allí.</translation>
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
        <source>With doctor: plan the repairs that are safe, ask, and make them.</source>
        <translation>Con doctor: planifica las reparaciones seguras, pregunta y las realiza.</translation>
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
        <source>With cache: keep at most so many gigabytes from now on.</source>
        <translation>Con cache: guarda como máximo esos gigabytes de ahora en adelante.</translation>
    </message>
    <message>
        <source>Look at this folder as if it were /. Changes nothing.</source>
        <translation>Examina esta carpeta como si fuera /. No cambia nada.</translation>
    </message>
    <message>
        <source>Look at a saved detect --json, or at a report. Changes nothing.</source>
        <translation>Examina una salida guardada de detect --json, o un informe. No cambia nada.</translation>
    </message>
    <message>
        <source>Print one JSON object, on failure too.</source>
        <translation>Imprime un único objeto JSON, también en caso de fallo.</translation>
    </message>
    <message>
        <source>Show the help, or that of a command.</source>
        <translation>Muestra la ayuda general, o la de un comando.</translation>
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
        <source>%1, ResNet-50 layers, batches of %2: TFLOP/s, and the share of its peak</source>
        <translation>%1, capas de ResNet-50, lotes de %2: TFLOP/s y porcentaje de su pico</translation>
    </message>
    <message>
        <source>In brackets, from before: %1</source>
        <translation>Entre paréntesis, la medición anterior: %1</translation>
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
        <source>Which library wins</source>
        <translation>Qué biblioteca prevalece</translation>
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
        <source>There is no display, so no window opens. To go on here:</source>
        <translation>No hay pantalla gráfica, así que no se abre ninguna ventana. Para continuar aquí:</translation>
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
        <source>bundle takes the folder to download into.</source>
        <translation>bundle requiere la carpeta en la que descargar.</translation>
    </message>
    <message>
        <source>Only cache takes --clear and --limit.</source>
        <translation>Solo cache admite --clear y --limit.</translation>
    </message>
    <message>
        <source>use takes the version of a toolkit that is installed, such as 12.4.</source>
        <translation>use requiere la versión de un toolkit instalado, como 12.4.</translation>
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
        <source>Only doctor takes --fix, and not together with --format.</source>
        <translation>Solo doctor admite --fix, y no junto con --format.</translation>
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
        <source>--file takes one driver, one toolkit and one cuDNN at most. Patches are found beside their toolkit.</source>
        <translation>--file admite como máximo un controlador, un toolkit y un cuDNN. Los parches se buscan junto a su toolkit.</translation>
    </message>
    <message>
        <source>The stack file fixes the set, so --stack does not go with --%1.</source>
        <translation>El archivo stack fija la combinación, así que --stack no se puede usar con --%1.</translation>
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
        <source>A toolkit&apos;s runfile and that --route contradict each other.</source>
        <translation>El runfile de un toolkit y ese valor de --route se contradicen.</translation>
    </message>
    <message>
        <source>Packages install into %1, so --route packages goes with no other --prefix.</source>
        <translation>Los paquetes se instalan en %1, así que --route packages no admite otro --prefix.</translation>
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
        <source>--python goes with neither --route conda, which makes a new environment, nor --machine.</source>
        <translation>--python no se puede usar con --route conda, que crea un entorno nuevo, ni con --machine.</translation>
    </message>
    <message>
        <source>The conda route takes no file of a toolkit or of cuDNN.</source>
        <translation>La vía conda no admite archivos de un toolkit ni de cuDNN.</translation>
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
        <source>nvcc is pointed at %1, and the default stays.</source>
        <translation>Se configura nvcc para que use %1, y el predeterminado no cambia.</translation>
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
        <source>No driver runs both GPUs: the last for the %1 is %2, and the first for the %3 is %4.</source>
        <translation>Ningún controlador sirve para ambas GPU: el último para la %1 es el %2, y el primero para la %3 es el %4.</translation>
    </message>
    <message>
        <source>No driver runs both GPUs: the %1 needs the proprietary kernel module, and the %2 needs the open one.</source>
        <translation>Ningún controlador sirve para ambas GPU: la %1 necesita el módulo propietario del kernel, y la %2, el abierto.</translation>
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
        <source>%1 stays: it is already in %2, and the rest is chosen to fit it.</source>
        <translation>%1 se conserva: ya está en %2, y el resto se elige para que sea compatible con él.</translation>
    </message>
    <message>
        <source>%1 is built from source, as you asked.</source>
        <translation>%1 se compila desde el código fuente, como usted pidió.</translation>
    </message>
    <message>
        <source>%1 has to be built from source: its wheel, made for CUDA %2, does not fit.</source>
        <translation>%1 debe compilarse desde el código fuente: su wheel, hecho para CUDA %2, no es compatible.</translation>
    </message>
    <message>
        <source>%1 is the newest fitting build for CUDA on conda-forge.</source>
        <translation>%1 es la compilación compatible para CUDA más reciente de conda-forge.</translation>
    </message>
    <message>
        <source>%1 (%2) is the newest build that fits.</source>
        <translation>%1 (%2) es la compilación compatible más reciente.</translation>
    </message>
    <message>
        <source>%1 (%2) is the newest build that fits the GPU and its present driver.</source>
        <translation>%1 (%2) es la compilación más reciente compatible con la GPU y su controlador actual.</translation>
    </message>
    <message>
        <source>It is added to %1, and nothing that is in there changes.</source>
        <translation>Se añade a %1, sin cambiar nada de lo que hay allí.</translation>
    </message>
    <message>
        <source>It gets an environment of its own, on %1.</source>
        <translation>Tendrá un entorno propio, con %1.</translation>
    </message>
    <message>
        <source>The wheel of %1 has no code for the %2.</source>
        <translation>El wheel de %1 no tiene código para la %2.</translation>
    </message>
    <message>
        <source>%1 has no machine code for the %2. The driver has to compile it at the first start, which takes minutes and may fail.</source>
        <translation>%1 no tiene código máquina para la %2. El controlador debe compilarlo en el primer inicio, lo que tarda minutos y puede fallar.</translation>
    </message>
    <message>
        <source>%1 is known to fail on the %2. Take a newer release, or NVIDIA&apos;s container.</source>
        <translation>Se sabe que %1 falla en la %2. Use una versión más reciente, o el contenedor de NVIDIA.</translation>
    </message>
    <message>
        <source>The %1 %2 in %3 is not used, and stays as it is.</source>
        <translation>El %1 %2 de %3 no se usa, y queda como está.</translation>
    </message>
    <message>
        <source>%1 needs Python %2 to %3, and none of those is installed. The wizard gets %4 through %5, and leaves the system&apos;s as it is.</source>
        <translation>%1 necesita Python de %2 a %3, y no hay ninguno de esos instalado. El asistente obtiene %4 mediante %5, y deja el del sistema como está.</translation>
    </message>
    <message>
        <source>Building %1 from source takes hours, and about %2 of disk space. A build that is interrupted goes on where it was.</source>
        <translation>Compilar %1 desde el código fuente tarda horas y ocupa aproximadamente %2 en disco. Una compilación interrumpida continúa donde se quedó.</translation>
    </message>
    <message>
        <source>It gets an environment of its own, and %1 stays as it is. The wheel is kept, so you can install it there too.</source>
        <translation>Tendrá un entorno propio, y %1 queda como está. El wheel se conserva, para que usted pueda instalarlo también allí.</translation>
    </message>
    <message>
        <source>The makers of %1 build it with clang, and none that fits is installed. With gcc the build may fail.</source>
        <translation>Los autores de %1 lo compilan con clang, y no hay ninguno compatible instalado. Con gcc la compilación puede fallar.</translation>
    </message>
    <message>
        <source>Before CUDA 12, conda-forge has the libraries and no nvcc. To compile, take the toolkit by another route.</source>
        <translation>Antes de CUDA 12, conda-forge tiene las bibliotecas pero no nvcc. Para compilar, obtenga el toolkit por otra vía.</translation>
    </message>
    <message>
        <source>%1 brings its own cuDNN, which cannot be left out.</source>
        <translation>%1 trae su propio cuDNN, que no se puede omitir.</translation>
    </message>
    <message>
        <source>The %1 in %2 is a build for the CPU, which no driver or toolkit can make use the GPU.</source>
        <translation>El %1 de %2 es una compilación para CPU, y ningún controlador ni toolkit puede hacer que use la GPU.</translation>
    </message>
    <message>
        <source>The %1 in %2 does not go with the versions that you asked for.</source>
        <translation>El %1 de %2 no es compatible con las versiones que usted pidió.</translation>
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
        <source>No driver of branch %1 that suits the GPU can be had here.</source>
        <translation>Aquí no se puede obtener ningún controlador de la rama %1 adecuado para la GPU.</translation>
    </message>
    <message>
        <source>No driver that suits the GPU and CUDA %1 can be had by that route. It takes %2 or later.</source>
        <translation>Por esa vía no se puede obtener ningún controlador adecuado para la GPU y CUDA %1. Se necesita el %2 o posterior.</translation>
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
        <source>The wheel of %1 does not fit, and it cannot be built for the %2.</source>
        <translation>El wheel de %1 no es compatible, y no se puede compilar para la %2.</translation>
    </message>
    <message>
        <source>%1 (%2) has no code for the %3.</source>
        <translation>%1 (%2) no tiene código para la %3.</translation>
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
        <source>%1 brings its own cuDNN, which is not %2.</source>
        <translation>%1 trae su propio cuDNN, que no es %2.</translation>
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
        <source>%1 for CUDA %2 can only be had after logging in at NVIDIA. Download it there, and give the wizard the file.</source>
        <translation>%1 para CUDA %2 solo se puede obtener tras iniciar sesión en NVIDIA. Descárguelo allí e indique el archivo al asistente.</translation>
    </message>
    <message>
        <source>The server has no %1 that fits CUDA %2.</source>
        <translation>El servidor no tiene ningún %1 compatible con CUDA %2.</translation>
    </message>
    <message>
        <source>The server has no CUDA %1, which %2 needs.</source>
        <translation>El servidor no tiene CUDA %1, que %2 necesita.</translation>
    </message>
    <message>
        <source>The server has no %1 that fits.</source>
        <translation>El servidor no tiene ningún %1 compatible.</translation>
    </message>
    <message>
        <source>The driver is left alone, as you asked.</source>
        <translation>El controlador no se toca, como usted pidió.</translation>
    </message>
    <message>
        <source>Driver %1 stays: it runs CUDA %2.</source>
        <translation>El controlador %1 se conserva: puede ejecutar CUDA %2.</translation>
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
        <source>The distribution has no driver that fits.</source>
        <translation>La distribución no tiene ningún controlador compatible.</translation>
    </message>
    <message>
        <source>It is the last branch that supports the %1.</source>
        <translation>Es la última rama que admite la %1.</translation>
    </message>
    <message>
        <source>CUDA %1 is the newest release on offer.</source>
        <translation>CUDA %1 es la versión más reciente disponible.</translation>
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
        <source>CUDA %1 comes from conda-forge, into an environment of yours. It needs no toolkit outside that.</source>
        <translation>CUDA %1 procede de conda-forge y se instala en un entorno suyo. No necesita ningún toolkit fuera de él.</translation>
    </message>
    <message>
        <source>No CUDA Toolkit is needed: the wheels of %1 bring CUDA %2 and cuDNN.</source>
        <translation>No hace falta el CUDA Toolkit: los wheels de %1 traen CUDA %2 y cuDNN.</translation>
    </message>
    <message>
        <source>CUDA %1 is added for building extensions, in the series of the wheels. %2 itself does not need it.</source>
        <translation>Se añade CUDA %1, de la misma serie que los wheels, para compilar extensiones. %2 en sí no lo necesita.</translation>
    </message>
    <message>
        <source>CUDA %1 stays: it is already in %2, and it fits.</source>
        <translation>CUDA %1 se conserva: ya está en %2 y es compatible.</translation>
    </message>
    <message>
        <source>CUDA %1 comes from your file.</source>
        <translation>CUDA %1 procede de su archivo.</translation>
    </message>
    <message>
        <source>CUDA %1 is of the one series that the wheel of %2 loads.</source>
        <translation>CUDA %1 es de la única serie que carga el wheel de %2.</translation>
    </message>
    <message>
        <source>CUDA %1 is the release for the version that you asked for.</source>
        <translation>CUDA %1 corresponde a la versión que usted pidió.</translation>
    </message>
    <message>
        <source>CUDA %1 is the fitting release that is closest to the one that %2 was made for.</source>
        <translation>CUDA %1 es la versión compatible más cercana a aquella para la que se hizo %2.</translation>
    </message>
    <message>
        <source>CUDA %1 is the newest fitting release on that route.</source>
        <translation>CUDA %1 es la versión compatible más reciente por esa vía.</translation>
    </message>
    <message>
        <source>It comes as the distribution&apos;s own package, %1.</source>
        <translation>Se instala como el paquete de la propia distribución, %1.</translation>
    </message>
    <message>
        <source>It comes as NVIDIA&apos;s package %1, which stays in its series and brings no driver.</source>
        <translation>Se instala como el paquete %1 de NVIDIA, que se mantiene en su serie y no trae controlador.</translation>
    </message>
    <message>
        <source>No repository for this release of the distribution has it as a package that can be added here.</source>
        <translation>Ningún repositorio de esta versión de la distribución lo tiene como paquete que se pueda añadir aquí.</translation>
    </message>
    <message>
        <source>Its runfile is not on offer.</source>
        <translation>Su runfile no está disponible.</translation>
    </message>
    <message>
        <source>It comes from NVIDIA&apos;s runfile, without the driver that is in there.</source>
        <translation>Procede del runfile de NVIDIA, sin el controlador que este incluye.</translation>
    </message>
    <message>
        <source>It comes from NVIDIA&apos;s archives.</source>
        <translation>Procede de los archivos comprimidos de NVIDIA.</translation>
    </message>
    <message>
        <source>No cuDNN is added. To have one, name its version.</source>
        <translation>No se añade cuDNN. Si lo desea, indique su versión.</translation>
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
        <source>The nearest set that fits is %1.</source>
        <translation>La combinación compatible más cercana es %1.</translation>
    </message>
    <message>
        <source>For the %1 alone (--gpu %2), %3 fits.</source>
        <translation>Solo para la %1 (--gpu %2), sirve %3.</translation>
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
        <source>The GPU %1 is not in the catalog, so it is treated as one of the newest. Verify will show whether the set works on it.</source>
        <translation>La GPU %1 no está en el catálogo, así que se trata como una de las más recientes. La verificación mostrará si la combinación funciona en ella.</translation>
    </message>
    <message>
        <source>CUDA %1 is older than the %2. Compile for %3, which runs on it without its newest features.</source>
        <translation>CUDA %1 es anterior a la %2. Compile para %3, que funciona en ella sin sus funciones más recientes.</translation>
    </message>
    <message>
        <source>The %1 was left out of the choice, and may not work with this set.</source>
        <translation>La %1 no se tuvo en cuenta al elegir, y puede que no funcione con esta combinación.</translation>
    </message>
    <message>
        <source>The driver runs CUDA %1 with limits: compile machine code for your GPU, as PTX will not load. Driver %2 has no such limit.</source>
        <translation>El controlador ejecuta CUDA %1 con limitaciones: compile código máquina para su GPU, pues el PTX no se cargará. El controlador %2 no tiene esa limitación.</translation>
    </message>
    <message>
        <source>Programs built with CUDA %1 will not run here until the driver is %2 or later.</source>
        <translation>Los programas compilados con CUDA %1 no funcionarán aquí hasta que el controlador sea el %2 o posterior.</translation>
    </message>
    <message>
        <source>Driver %1 is known to build on kernels up to %2, and this one is %3. Prefer your distribution&apos;s package, which may be patched for it.</source>
        <translation>Se sabe que el controlador %1 compila con kernels hasta el %2, y este es el %3. Es preferible el paquete de su distribución, que puede estar parcheado para él.</translation>
    </message>
    <message>
        <source>Programs built with CUDA %1 in %2 will not run on driver %3.</source>
        <translation>Los programas compilados con el CUDA %1 de %2 no funcionarán con el controlador %3.</translation>
    </message>
    <message>
        <source>%1 is untested: it is a preview, has a known defect, or is newer than the catalog&apos;s facts.</source>
        <translation>%1 no está probado: es una versión preliminar, tiene un defecto conocido o es más reciente que los datos del catálogo.</translation>
    </message>
    <message>
        <source>This release has patches, and not all of them lie beside your file: %1</source>
        <translation>Esta versión tiene parches, y no todos están junto a su archivo: %1</translation>
    </message>
    <message>
        <source>This is a Jetson. It needs the CUDA and the wheels of its JetPack; these are for other machines.</source>
        <translation>Este equipo es un Jetson. Necesita el CUDA y los wheels de su JetPack; estos son para otros equipos.</translation>
    </message>
    <message>
        <source>The catalog&apos;s facts are those of x86_64. On %1 some releases are missing.</source>
        <translation>Los datos del catálogo son los de x86_64. En %1 faltan algunas versiones.</translation>
    </message>
    <message>
        <source>WSL2 shows no NVIDIA GPU. If the computer has one, install NVIDIA&apos;s driver in Windows.</source>
        <translation>WSL2 no muestra ninguna GPU de NVIDIA. Si el equipo tiene una, instale el controlador de NVIDIA en Windows.</translation>
    </message>
    <message>
        <source>development, or one of %1 with an optional =VERSION</source>
        <translation>development, o uno de %1 con =VERSION opcional</translation>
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
        <source>A change is under way.</source>
        <translation>Hay un cambio en curso.</translation>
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
        <source>Another run of the wizard is under way.</source>
        <translation>Hay otra ejecución del asistente en curso.</translation>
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
        <source>%1 could not ask conda-forge for its releases.</source>
        <translation>%1 no pudo consultar las versiones de conda-forge.</translation>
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
        <source>Get the file again. If that does not help, the mirror or a proxy is changing it.</source>
        <translation>Vuelva a obtener el archivo. Si eso no ayuda, la réplica o un proxy lo están alterando.</translation>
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
        <source>The server redirects it from HTTPS to plain HTTP, which anyone on the way can change.</source>
        <translation>El servidor lo redirige de HTTPS a HTTP sin cifrar, que cualquiera puede alterar por el camino.</translation>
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
        <source>If your company inspects HTTPS, add its certificate to the system&apos;s, or name the file in SSL_CERT_FILE. On a public network, sign in with a browser first.</source>
        <translation>Si su empresa inspecciona HTTPS, añada su certificado a los del sistema, o indique el archivo en SSL_CERT_FILE. En una red pública, inicie sesión primero con un navegador.</translation>
    </message>
    <message>
        <source>The proxy wants a user name and a password, and has not been given the right ones.</source>
        <translation>El proxy pide nombre de usuario y contraseña, y no recibió los correctos.</translation>
    </message>
    <message>
        <source>Set %1_proxy to http://USER:PASSWORD@HOST:PORT. In the password, write @ as %2.</source>
        <translation>Defina %1_proxy como http://USER:PASSWORD@HOST:PORT. En la contraseña, escriba @ como %2.</translation>
    </message>
    <message>
        <source>The server or a proxy wants a user name and a password, and has not been given the right ones.</source>
        <translation>El servidor o un proxy pide nombre de usuario y contraseña, y no recibió los correctos.</translation>
    </message>
    <message>
        <source>Check those in the mirror&apos;s address and in %1_proxy.</source>
        <translation>Revíselos en la dirección de la réplica y en %1_proxy.</translation>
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
        <source>The connection broke off.</source>
        <translation>La conexión se cortó.</translation>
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
        <source>A web page came instead of the file. The network may want you to sign in.</source>
        <translation>Llegó una página web en lugar del archivo. Puede que la red le pida iniciar sesión.</translation>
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
        <source>Other packages need those that would go, so the wizard stops.</source>
        <translation>Otros paquetes necesitan los que se eliminarían, así que el asistente se detiene.</translation>
    </message>
    <message>
        <source>Remove those other packages first, if you do not need them.</source>
        <translation>Elimine primero esos otros, si no los necesita.</translation>
    </message>
    <message>
        <source>The link %1 leads out of the archive.</source>
        <translation>El enlace %1 apunta fuera del archivo comprimido.</translation>
    </message>
    <message>
        <source>It has an entry with the forbidden name %1.</source>
        <translation>Tiene una entrada con el nombre prohibido %1.</translation>
    </message>
    <message>
        <source>The folder of %1 cannot be made.</source>
        <translation>No se puede crear la carpeta de %1.</translation>
    </message>
    <message>
        <source>The mirror holds no releases.</source>
        <translation>La réplica no contiene ninguna versión.</translation>
    </message>
    <message>
        <source>There is no manifest in %1.</source>
        <translation>No hay ningún manifiesto en %1.</translation>
    </message>
    <message>
        <source>Give the folder that has cuda/redist and cudnn/redist in it.</source>
        <translation>Indique la carpeta que contiene cuda/redist y cudnn/redist.</translation>
    </message>
    <message>
        <source>%1 cannot be used as an installer.</source>
        <translation>%1 no se puede usar como instalador.</translation>
    </message>
    <message>
        <source>It is not one of NVIDIA&apos;s NVIDIA-Linux-x86_64-….run or cuda_…_linux.run files, under its own name.</source>
        <translation>No es un archivo NVIDIA-Linux-x86_64-….run ni cuda_…_linux.run de NVIDIA con su nombre original.</translation>
    </message>
    <message>
        <source>%1 is a patch.</source>
        <translation>%1 es un parche.</translation>
    </message>
    <message>
        <source>Give the installer, %1. The patches that lie beside it are applied.</source>
        <translation>Indique el instalador, %1. Se aplicarán los parches que haya junto a él.</translation>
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
        <source>It is damaged or cut short, or it is no tar archive.</source>
        <translation>Está dañado o truncado, o no es un archivo tar.</translation>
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
        <source>The name %1 leads out of its top folder.</source>
        <translation>El nombre %1 apunta fuera de su carpeta principal.</translation>
    </message>
    <message>
        <source>%1 is a device, a pipe or something else that is no file, folder or link.</source>
        <translation>%1 es un dispositivo, una tubería u otra cosa que no es un archivo, una carpeta ni un enlace.</translation>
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
        <source>It is packed so that it needs more than the limit of %1 of memory.</source>
        <translation>Está comprimido de tal modo que necesita más memoria que el límite de %1.</translation>
    </message>
    <message>
        <source>Driver %1.</source>
        <translation>El controlador %1.</translation>
    </message>
    <message>
        <source>What the installer of driver %1 builds with: %2.</source>
        <translation>Lo que el instalador del controlador %1 usa para compilar: %2.</translation>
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
        <source>The source at %1, and all that pip and Bazel fetch for the build.</source>
        <translation>El código fuente de %1, y todo lo que pip y Bazel descargan para la compilación.</translation>
    </message>
    <message>
        <source>That machine needs no packages for it.</source>
        <translation>Ese equipo no necesita ningún paquete para ello.</translation>
    </message>
    <message>
        <source>That machine still needs, from its own package sources:</source>
        <translation>Ese equipo aún necesita, de sus propias fuentes de paquetes:</translation>
    </message>
    <message>
        <source>%1 cannot take a bundle.</source>
        <translation>%1 no puede alojar un paquete sin conexión.</translation>
    </message>
    <message>
        <source>%1 is no folder that you can write to.</source>
        <translation>%1 no es una carpeta en la que usted pueda escribir.</translation>
    </message>
    <message>
        <source>Bundle %1 in %2</source>
        <translation>Crear un paquete sin conexión con %1 en %2</translation>
    </message>
    <message>
        <source>A Dockerfile can be written only for a set that comes as archives and wheels.</source>
        <translation>Solo se puede escribir un Dockerfile para una combinación formada por archivos comprimidos y wheels.</translation>
    </message>
    <message>
        <source>%1 takes a runfile, packages, conda or a build from source.</source>
        <translation>%1 requiere un runfile, paquetes, conda o una compilación desde el código fuente.</translation>
    </message>
    <message>
        <source>Export a stack file, and have your own Dockerfile run: cuda-wizard install --stack FILE --yes --accept-licenses</source>
        <translation>Exporte un archivo stack y haga que su propio Dockerfile ejecute: cuda-wizard install --stack FILE --yes --accept-licenses</translation>
    </message>
    <message>
        <source>The mirror is on this machine alone. Where it is not in the same place, give: %1</source>
        <translation>La réplica solo existe en este equipo. Donde no esté en el mismo lugar, indique: %1</translation>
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
        <source>A line has the form &quot;key = value&quot;, or starts with #.</source>
        <translation>Cada línea tiene la forma &quot;clave = valor&quot;, o empieza por #.</translation>
    </message>
    <message>
        <source>Line %1 has set %2 already.</source>
        <translation>La línea %1 ya definió %2.</translation>
    </message>
    <message>
        <source>A checksum has 64 of the characters 0 to 9 and a to f.</source>
        <translation>Una suma de comprobación tiene 64 caracteres, del 0 al 9 y de la a a la f.</translation>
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
        <source>%1 takes %2.</source>
        <translation>%1 admite %2.</translation>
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
        <source>&quot;%1&quot; cannot be the folder to install into.</source>
        <translation>&quot;%1&quot; no puede ser la carpeta de instalación.</translation>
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
        <source>The wizard clears out its cache folder.</source>
        <translation>El asistente vacía su carpeta de caché.</translation>
    </message>
    <message>
        <source>%1 in %2 (%3). %4</source>
        <translation>%1 en %2 (%3). %4</translation>
    </message>
    <message>
        <source>%1, with files that no installer has listed.</source>
        <translation>%1, con archivos que no figuran en la lista de ningún instalador.</translation>
    </message>
    <message>
        <source>%1, a link that leads nowhere.</source>
        <translation>%1, un enlace roto.</translation>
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
        <source>Lines in %1 that name CUDA.</source>
        <translation>Líneas de %1 que mencionan CUDA.</translation>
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
        <source>%1 is not a saved machine.</source>
        <translation>%1 no es un equipo guardado.</translation>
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
        <source>A set for other machines cannot be the driver alone, or hold files of your own.</source>
        <translation>Una combinación para otros equipos no puede ser solo el controlador, ni incluir archivos suyos.</translation>
    </message>
    <message>
        <source>The very releases that are installed cannot be had, so these are others of their major versions.</source>
        <translation>No se pueden obtener las versiones exactas instaladas, así que estas son otras de las mismas versiones principales.</translation>
    </message>
    <message>
        <source>Write the unit that clears up before the desktop starts, should this run be cut off</source>
        <translation>Escribir la unidad que pone orden antes de que arranque el escritorio, por si esta ejecución se interrumpe</translation>
    </message>
    <message>
        <source>Enable it</source>
        <translation>Habilitarla</translation>
    </message>
    <message>
        <source>Remove the unit that clears up</source>
        <translation>Eliminar la unidad que pone orden</translation>
    </message>
    <message>
        <source>Keep nouveau and nova off the GPU, now that NVIDIA&apos;s module is there</source>
        <translation>Impedir que nouveau y nova usen la GPU, ahora que está el módulo de NVIDIA</translation>
    </message>
    <message>
        <source>Remove the driver&apos;s packages</source>
        <translation>Eliminar los paquetes del controlador</translation>
    </message>
    <message>
        <source>Delete the wizard&apos;s own block on nouveau</source>
        <translation>Borrar el bloqueo de nouveau que puso el asistente</translation>
    </message>
    <message>
        <source>Remove the earlier driver with its own uninstaller</source>
        <translation>Eliminar el controlador anterior con su propio desinstalador</translation>
    </message>
    <message>
        <source>Wait until all of that is safely on the disk</source>
        <translation>Esperar a que todo eso esté a salvo en el disco</translation>
    </message>
    <message>
        <source>Keep the files of the driver that NVIDIA&apos;s installer put here</source>
        <translation>Guardar los archivos del controlador que puso aquí el instalador de NVIDIA</translation>
    </message>
    <message>
        <source>Get the system ready for NVIDIA&apos;s installer</source>
        <translation>Preparar el sistema para el instalador de NVIDIA</translation>
    </message>
    <message>
        <source>Change the packages to driver %1</source>
        <translation>Cambiar los paquetes al controlador %1</translation>
    </message>
    <message>
        <source>Let akmods, which builds as a user of its own, read the key</source>
        <translation>Permitir que akmods, que compila con un usuario propio, lea la clave</translation>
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
        <source>Leave the screen to the built-in GPU, and use NVIDIA&apos;s on demand</source>
        <translation>Dejar la pantalla a la GPU integrada, y usar la de NVIDIA bajo demanda</translation>
    </message>
    <message>
        <source>This machine has an NVSwitch. Install Fabric Manager of the driver&apos;s exact version afterwards.</source>
        <translation>Este equipo tiene un NVSwitch. Instale después Fabric Manager en la versión exacta del controlador.</translation>
    </message>
    <message>
        <source>Start Fabric Manager with the system, for the NVSwitch</source>
        <translation>Iniciar Fabric Manager con el sistema, para el NVSwitch</translation>
    </message>
    <message>
        <source>If the driver does not build for this kernel, start an older kernel and try again.</source>
        <translation>Si el controlador no compila para este kernel, arranque un kernel anterior y vuelva a intentarlo.</translation>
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
        <source>The key was not enrolled during the last start, so Secure Boot refuses the driver.</source>
        <translation>La clave no se inscribió durante el último arranque, así que Secure Boot rechaza el controlador.</translation>
    </message>
    <message>
        <source>Let activating it bring in its toolkit, if it has one</source>
        <translation>Hacer que al activarlo se incorpore su toolkit, si lo tiene</translation>
    </message>
    <message>
        <source>Let deactivating it take that away again</source>
        <translation>Hacer que al desactivarlo este se retire</translation>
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
        <source>Make the checked micromamba ready, for this one use</source>
        <translation>Preparar el micromamba comprobado, solo para este uso</translation>
    </message>
    <message>
        <source>Get Python %1 from conda-forge, for this environment alone</source>
        <translation>Obtener Python %1 de conda-forge, solo para este entorno</translation>
    </message>
    <message>
        <source>No environment can be made in %1.</source>
        <translation>No se puede crear ningún entorno en %1.</translation>
    </message>
    <message>
        <source>The tools that make it cannot cope with the &quot;%1&quot; in that path.</source>
        <translation>Las herramientas que lo crean no admiten el &quot;%1&quot; de esa ruta.</translation>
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
        <source>You have started the wizard through sudo, so the environment is root&apos;s. For one of your own, start it as yourself.</source>
        <translation>Usted inició el asistente con sudo, así que el entorno pertenece a root. Para tener uno propio, inícielo con su usuario.</translation>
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
        <source>What has been built is kept in %1, and the same command goes on from there.</source>
        <translation>Lo ya compilado se conserva en %1, y el mismo comando continúa desde ahí.</translation>
    </message>
    <message>
        <source>Install that wheel</source>
        <translation>Instalar ese wheel</translation>
    </message>
    <message>
        <source>Make sure that the programs for the build are there</source>
        <translation>Comprobar que están los programas para la compilación</translation>
    </message>
    <message>
        <source>Make sure that the toolkit has CUPTI</source>
        <translation>Comprobar que el toolkit tiene CUPTI</translation>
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
        <source>Use it without its wrapper, which may look for another version</source>
        <translation>Usarlo sin su script envoltorio, que podría buscar otra versión</translation>
    </message>
    <message>
        <source>Fetch the source at its tag, %1</source>
        <translation>Obtener el código fuente en su etiqueta, %1</translation>
    </message>
    <message>
        <source>Configure it, with every question answered beforehand</source>
        <translation>Configurarlo, con todas las preguntas respondidas de antemano</translation>
    </message>
    <message>
        <source>Make sure that it took those answers, and will not build for the CPU</source>
        <translation>Comprobar que aceptó esas respuestas y que no compilará para la CPU</translation>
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
        <source>Link its CUDA libraries and ptxas to where this release looks for them</source>
        <translation>Enlazar sus bibliotecas de CUDA y ptxas donde esta versión los busca</translation>
    </message>
    <message>
        <source>Make a virtual environment on Python %1</source>
        <translation>Crear un entorno virtual con Python %1</translation>
    </message>
    <message>
        <source>Have uv get Python %1, and make a virtual environment on it</source>
        <translation>Hacer que uv obtenga Python %1, y crear con él un entorno virtual</translation>
    </message>
    <message>
        <source>Give it a pip, so that pip in there never means the system&apos;s</source>
        <translation>Darle un pip, para que allí pip nunca sea el del sistema</translation>
    </message>
    <message>
        <source>Give it a pip that is recent enough for these wheels</source>
        <translation>Darle un pip lo bastante reciente para estos wheels</translation>
    </message>
    <message>
        <source>List the packages that are in %1 now</source>
        <translation>Enumerar los paquetes que hay ahora en %1</translation>
    </message>
    <message>
        <source>List them again, so that an undo removes the new ones and no others</source>
        <translation>Enumerarlos de nuevo, para que al deshacer se eliminen solo los nuevos</translation>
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
        <source>Record %1</source>
        <translation>Crear la ficha de %1</translation>
    </message>
    <message>
        <source>Give root a copy of its own of %1</source>
        <translation>Dar a root una copia propia de %1</translation>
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
        <source>Bring the checked files of %1 beside their place</source>
        <translation>Llevar los archivos comprobados de %1 junto a su destino</translation>
    </message>
    <message>
        <source>Let everyone read them, and only their owner write</source>
        <translation>Permitir que todos los lean, y que solo su propietario los modifique</translation>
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
        <source>from rolling packages</source>
        <translation>de paquetes de actualización continua</translation>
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
        <source>No package, uninstaller or record says which files are its own. Delete them yourself.</source>
        <translation>Ningún paquete, desinstalador ni ficha indica qué archivos le pertenecen. Bórrelos manualmente.</translation>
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
        <source>The wizard has no published checksum for your file, so it checks only that it is whole.</source>
        <translation>El asistente no tiene una suma de comprobación publicada para su archivo, así que solo comprueba que esté completo.</translation>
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
        <source>The folder to install into is the one that holds the toolkits.</source>
        <translation>La carpeta de instalación es la que contiene los toolkits.</translation>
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
        <source>%1 was installed in %2, and has lost files since.</source>
        <translation>%1 se instaló en %2, y desde entonces ha perdido archivos.</translation>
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
        <source>Static libraries can be left out only of archives, so this toolkit comes with them.</source>
        <translation>Las bibliotecas estáticas solo se pueden omitir con los archivos comprimidos, así que este toolkit las incluye.</translation>
    </message>
    <message>
        <source>The samples will be in %1. Copy that folder to build them.</source>
        <translation>Los ejemplos estarán en %1. Copie esa carpeta para compilarlos.</translation>
    </message>
    <message>
        <source>This plan brings no samples. NVIDIA publishes them at https://github.com/NVIDIA/cuda-samples.</source>
        <translation>Este plan no incluye ejemplos. NVIDIA los publica en https://github.com/NVIDIA/cuda-samples.</translation>
    </message>
    <message>
        <source>The samples that draw need the development packages of freeglut, GLU, Xmu and Xi.</source>
        <translation>Los ejemplos gráficos necesitan los paquetes de desarrollo de freeglut, GLU, Xmu y Xi.</translation>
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
        <source>%1 %2 in %3 needs what is about to go, and may stop using the GPU: %4</source>
        <translation>%1 %2 en %3 necesita lo que se va a eliminar, y puede dejar de usar la GPU: %4</translation>
    </message>
    <message>
        <source>Programs that the wizard cannot find may need %1.</source>
        <translation>Puede haber programas que el asistente no encuentra y que necesiten %1.</translation>
    </message>
    <message>
        <source>The package manager would remove packages that are no part of a driver, so the wizard stops.</source>
        <translation>El gestor de paquetes eliminaría paquetes que no forman parte de un controlador, así que el asistente se detiene.</translation>
    </message>
    <message>
        <source>The package manager will remove: %1</source>
        <translation>El gestor de paquetes eliminará: %1</translation>
    </message>
    <message>
        <source>Mark what stays as installed by hand, so that an autoremove spares it</source>
        <translation>Marcar lo que se conserva como instalado manualmente, para que autoremove no lo elimine</translation>
    </message>
    <message>
        <source>Note every package, and fetch what it takes to put the replaced ones back</source>
        <translation>Anotar todos los paquetes, y obtener lo necesario para restaurar los reemplazados</translation>
    </message>
    <message>
        <source>Trust NVIDIA&apos;s key for its repository</source>
        <translation>Confiar en la clave de NVIDIA para su repositorio</translation>
    </message>
    <message>
        <source>Tell apt which versions later upgrades may take</source>
        <translation>Indicar a apt qué versiones pueden tomar las próximas actualizaciones</translation>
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
        <source>The package manager was not asked, so the package names are those that the catalog expects.</source>
        <translation>No se consultó al gestor de paquetes, así que los nombres de los paquetes son los que prevé el catálogo.</translation>
    </message>
    <message>
        <source>Make sure that the package manager plans no other changes than these</source>
        <translation>Comprobar que el gestor de paquetes no prevé más cambios que estos</translation>
    </message>
    <message>
        <source>%1 cannot be met in line %2: %3</source>
        <translation>No se puede cumplir la línea %2 de %1: %3</translation>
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
        <source>It lacks the static libraries.</source>
        <translation>Le faltan las bibliotecas estáticas.</translation>
    </message>
    <message>
        <source>It came from downloads with other checksums.</source>
        <translation>Procede de descargas con otras sumas de comprobación.</translation>
    </message>
    <message>
        <source>This machine is %1.</source>
        <translation>Este equipo es %1.</translation>
    </message>
    <message>
        <source>This set has no such component.</source>
        <translation>Esta combinación no tiene ese componente.</translation>
    </message>
    <message>
        <source>%1 has no checksum for %2, which is part of this set.</source>
        <translation>%1 no tiene suma de comprobación para %2, que forma parte de esta combinación.</translation>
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
        <source>%1 asks in line %2 for: %3</source>
        <translation>%1 pide en la línea %2: %3</translation>
    </message>
    <message>
        <source>CUDA Toolkit licence</source>
        <translation>Licencia del CUDA Toolkit</translation>
    </message>
    <message>
        <source>%1 is not there, so only the record of %2 goes. If it is on a disk that is not mounted, mount that first.</source>
        <translation>%1 no existe, así que solo se elimina la ficha de %2. Si está en un disco sin montar, móntelo primero.</translation>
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
        <source>Root does not run %1, because other users can change it. Run it as its owner.</source>
        <translation>Root no ejecuta %1, porque otros usuarios pueden modificarlo. Ejecútelo como su propietario.</translation>
    </message>
    <message>
        <source>Run the uninstaller that came with %1</source>
        <translation>Ejecutar el desinstalador que venía con %1</translation>
    </message>
    <message>
        <source>The wizard cannot tell which files in %1 are those of %2.</source>
        <translation>El asistente no puede saber qué archivos de %1 son de %2.</translation>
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
        <source>Delete their folder</source>
        <translation>Borrar su carpeta</translation>
    </message>
    <message>
        <source>Remove the packages, by their exact names</source>
        <translation>Eliminar los paquetes, por sus nombres exactos</translation>
    </message>
    <message>
        <source>Delete the folders of %1, where they are empty</source>
        <translation>Borrar las carpetas de %1, si están vacías</translation>
    </message>
    <message>
        <source>Let update-alternatives forget %1</source>
        <translation>Hacer que update-alternatives olvide %1</translation>
    </message>
    <message>
        <source>Leave the default link as planned</source>
        <translation>Dejar el enlace predeterminado según lo previsto</translation>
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
        <source>Update the loader&apos;s list of libraries</source>
        <translation>Actualizar la lista de bibliotecas del cargador</translation>
    </message>
    <message>
        <source>Delete the downloads, the package lists, unfinished builds and past benchmarks</source>
        <translation>Borrar las descargas, las listas de paquetes, las compilaciones sin terminar y las pruebas de rendimiento anteriores</translation>
    </message>
    <message>
        <source>%1 is no copy of %2.</source>
        <translation>%1 no es una copia de %2.</translation>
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
        <source>Tell the loader about the libraries in %1</source>
        <translation>Informar al cargador de las bibliotecas de %1</translation>
    </message>
    <message>
        <source>%1 stays, because it has been edited.</source>
        <translation>%1 se conserva, porque se ha editado.</translation>
    </message>
    <message>
        <source>Take nvcc off every user&apos;s PATH</source>
        <translation>Quitar nvcc del PATH de todos los usuarios</translation>
    </message>
    <message>
        <source>Let the loader forget %1</source>
        <translation>Hacer que el cargador olvide %1</translation>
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
        <source>Disable the check of gcc&apos;s version</source>
        <translation>Desactivar la comprobación de la versión de gcc</translation>
    </message>
    <message>
        <source>Declare these functions as glibc does: %1</source>
        <translation>Declarar estas funciones como lo hace glibc: %1</translation>
    </message>
    <message>
        <source>Make sure that the new files overwrite nothing</source>
        <translation>Comprobar que los archivos nuevos no sobrescriben nada</translation>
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
        <source>The distribution&apos;s own toolkit has its nvcc in /usr/bin, and no link can stand for it.</source>
        <translation>El toolkit de la distribución tiene su nvcc en /usr/bin, y ningún enlace puede representarlo.</translation>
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
        <source>Make sure that its compiler runs</source>
        <translation>Comprobar que su compilador funciona</translation>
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
        <source>Create a roomy folder for NVIDIA&apos;s installer</source>
        <translation>Crear una carpeta con espacio de sobra para el instalador de NVIDIA</translation>
    </message>
    <message>
        <source>Hand it to a user who cannot change the system</source>
        <translation>Cederla a un usuario que no puede modificar el sistema</translation>
    </message>
    <message>
        <source>Put %1 within its reach</source>
        <translation>Poner %1 a su alcance</translation>
    </message>
    <message>
        <source>Run NVIDIA&apos;s installer for the toolkit alone, without its driver</source>
        <translation>Ejecutar el instalador de NVIDIA solo para el toolkit, sin su controlador</translation>
    </message>
    <message>
        <source>Make sure that it has made a toolkit</source>
        <translation>Comprobar que ha creado un toolkit</translation>
    </message>
    <message>
        <source>Apply the patch %1</source>
        <translation>Aplicar el parche %1</translation>
    </message>
    <message>
        <source>Write the toolkit&apos;s real place into its scripts</source>
        <translation>Escribir la ubicación real del toolkit en sus scripts</translation>
    </message>
    <message>
        <source>Make its links relative</source>
        <translation>Hacer relativos sus enlaces</translation>
    </message>
    <message>
        <source>Delete NVIDIA&apos;s notes on the install, as the wizard keeps its own</source>
        <translation>Borrar las notas de NVIDIA sobre la instalación, pues el asistente lleva las suyas</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s installer for CUDA %1 needs %2, which this system lacks.</source>
        <translation>El instalador de NVIDIA para CUDA %1 necesita %2, que falta en este sistema.</translation>
    </message>
    <message>
        <source>Install that with the package manager, or take a release from 11.4.2 on from the archives.</source>
        <translation>Instálelo con el gestor de paquetes, u obtenga de los archivos comprimidos la versión 11.4.2 o una posterior.</translation>
    </message>
    <message>
        <source>%1 exists but holds no toolkit. It is kept as %2.</source>
        <translation>%1 existe, pero no contiene ningún toolkit. Se conserva como %2.</translation>
    </message>
    <message>
        <source>Move the files that are in the way aside</source>
        <translation>Apartar los archivos que estorban</translation>
    </message>
    <message>
        <source>Give the toolkit a second path, from which nvcc can run</source>
        <translation>Dar al toolkit una segunda ruta, desde la que nvcc pueda ejecutarse</translation>
    </message>
    <message>
        <source>Let the libraries be found under both usual names</source>
        <translation>Hacer que las bibliotecas se encuentren con los dos nombres habituales</translation>
    </message>
    <message>
        <source>State the version where tools look for it</source>
        <translation>Indicar la versión donde las herramientas la buscan</translation>
    </message>
    <message>
        <source>Put %1 in place</source>
        <translation>Colocar %1 en su lugar</translation>
    </message>
    <message>
        <source>Let libcuda be found under the name that cuDNN 8 opens</source>
        <translation>Hacer que libcuda se encuentre con el nombre que abre cuDNN 8</translation>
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
        <source>ldconfig will go on saying that libcuda.so.1 is not a symbolic link. That does no harm; only the repair in Windows ends it.</source>
        <translation>ldconfig seguirá diciendo que libcuda.so.1 no es un enlace simbólico. Es inofensivo; solo la reparación en Windows lo evita.</translation>
    </message>
    <message>
        <source>cuDNN needs zlib, which this system lacks. Install it with the package manager.</source>
        <translation>cuDNN necesita zlib, que falta en este sistema. Instálelo con el gestor de paquetes.</translation>
    </message>
    <message>
        <source>The server cannot be reached, so the choice is among the releases in the cache.</source>
        <translation>No se puede acceder al servidor, así que se elige entre las versiones de la caché.</translation>
    </message>
    <message>
        <source>%1 holds CUDA %2, not %3.</source>
        <translation>%1 contiene CUDA %2, no %3.</translation>
    </message>
    <message>
        <source>%1 holds cuDNN %2, not %3.</source>
        <translation>%1 contiene cuDNN %2, no %3.</translation>
    </message>
    <message>
        <source>No set of versions fits.</source>
        <translation>Ninguna combinación de versiones es compatible.</translation>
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
        <source>That could mean more than one install.</source>
        <translation>Eso podría referirse a más de una instalación.</translation>
    </message>
    <message>
        <source>The wizard has no record of %1 there, and finds none.</source>
        <translation>El asistente no tiene ninguna ficha de %1 allí, ni lo encuentra.</translation>
    </message>
    <message>
        <source>It finds: %1</source>
        <translation>Encuentra: %1</translation>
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
        <source>The driver is removed, and nothing blocks nouveau. The old module stays loaded until the machine restarts.</source>
        <translation>El controlador se eliminó, y nada bloquea nouveau. El módulo anterior sigue cargado hasta que se reinicie el equipo.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s installer cannot run beside a desktop. The machine will start in text mode, install the driver, which takes some minutes, and restart once more by itself. If that fails, it puts everything back.</source>
        <translation>El instalador de NVIDIA no puede ejecutarse con un escritorio en marcha. El equipo arrancará en modo texto, instalará el controlador, lo que tarda unos minutos, y volverá a reiniciarse automáticamente. Si eso falla, lo dejará todo como estaba.</translation>
    </message>
    <message>
        <source>Secure Boot has to be told to trust the module. A blue screen comes up before Linux starts: press a key, choose Enroll MOK, Continue and Yes, type the one-time password, and choose Reboot. Write the password down now.</source>
        <translation>Hay que indicar a Secure Boot que confíe en el módulo. Antes de que arranque Linux aparecerá una pantalla azul: presione una tecla, elija Enroll MOK, Continue y Yes, escriba la contraseña de un solo uso y elija Reboot. Anote la contraseña ahora.</translation>
    </message>
    <message>
        <source>The driver change did not get through, and was rolled back while the machine started.</source>
        <translation>El cambio de controlador no se completó, y se revirtió durante el arranque del equipo.</translation>
    </message>
    <message>
        <source>The full log is %1.</source>
        <translation>El registro completo está en %1.</translation>
    </message>
    <message>
        <source>Root does not act on %1, because other users can write to it.</source>
        <translation>Root no actúa según %1, porque otros usuarios pueden escribir ahí.</translation>
    </message>
    <message>
        <source>Run the wizard as the user who owns it, or check it and hand it to root.</source>
        <translation>Ejecute el asistente con el usuario al que pertenece, o revíselo y cédalo a root.</translation>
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
        <source>An earlier run was cut off.</source>
        <translation>Se interrumpió una ejecución anterior.</translation>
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
        <source>%1 is neither a Python nor an environment that has one.</source>
        <translation>%1 no es un Python ni un entorno que lo tenga.</translation>
    </message>
    <message>
        <source>That run was: %1</source>
        <translation>Esa ejecución era: %1</translation>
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
        <source>The last change was final, and cannot be undone.</source>
        <translation>El último cambio fue definitivo, y no se puede deshacer.</translation>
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
        <source>Clear up after a run that was cut off</source>
        <translation>Resolver una ejecución interrumpida</translation>
    </message>
    <message>
        <source>Carry on with the build that was cut off</source>
        <translation>Continuar la compilación interrumpida</translation>
    </message>
    <message>
        <source>There is no driver to upgrade.</source>
        <translation>No hay ningún controlador que actualizar.</translation>
    </message>
    <message>
        <source>The wizard has no %1 in %2 to upgrade.</source>
        <translation>El asistente no tiene ningún %1 que actualizar en %2.</translation>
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
        <source>The kernel, the libraries and the settings: this saved machine does not record them.</source>
        <translation>El kernel, las bibliotecas y los ajustes: no constan en este equipo guardado.</translation>
    </message>
    <message>
        <source>The variables of a new terminal: the login shell did not answer.</source>
        <translation>Las variables de una terminal nueva: el shell de inicio de sesión no respondió.</translation>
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
        <source>It is in LD_PRELOAD, from no start-up file that the wizard reads.</source>
        <translation>Está en LD_PRELOAD, sin proceder de ningún archivo de inicio que el asistente lea.</translation>
    </message>
    <message>
        <source>That folder belongs to the program that loads it.</source>
        <translation>Esa carpeta es la del propio programa que la usa.</translation>
    </message>
    <message>
        <source>That folder is in LD_LIBRARY_PATH, from no start-up file that the wizard reads.</source>
        <translation>Esa carpeta está en LD_LIBRARY_PATH, sin proceder de ningún archivo de inicio que el asistente lea.</translation>
    </message>
    <message>
        <source>It is in the loader&apos;s cache.</source>
        <translation>Está en la caché del cargador.</translation>
    </message>
    <message>
        <source>That folder is one of the system&apos;s.</source>
        <translation>Esa carpeta es una de las del sistema.</translation>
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
        <source>It hides %1.</source>
        <translation>Oculta %1.</translation>
    </message>
    <message>
        <source>%1 has &quot;%2&quot; from no start-up file that the wizard reads.</source>
        <translation>%1 contiene &quot;%2&quot;, que no procede de ningún archivo de inicio que el asistente lea.</translation>
    </message>
    <message>
        <source>The cuDNN in %1 was copied without its links, so each library is there several times. That wastes %2, makes ldconfig complain, and can load one library twice.</source>
        <translation>El cuDNN de %1 se copió sin sus enlaces, así que cada biblioteca está varias veces. Eso desperdicia %2, provoca avisos de ldconfig y puede hacer que una biblioteca se cargue dos veces.</translation>
    </message>
    <message>
        <source>%1 is a plain file beside its original.</source>
        <translation>%1 es un archivo normal junto a su original.</translation>
    </message>
    <message>
        <source>Replace the copies by links, and run: sudo ldconfig</source>
        <translation>Reemplace las copias por enlaces y ejecute: sudo ldconfig</translation>
    </message>
    <message>
        <source>Whether the parts of %1 that come from other folders are of its version.</source>
        <translation>Si las partes de %1 que proceden de otras carpetas son de su misma versión.</translation>
    </message>
    <message>
        <source>The cuDNN %1 in %2 finds parts of cuDNN %3. If it loads one, its first convolution fails with SUBLIBRARY_VERSION_MISMATCH.</source>
        <translation>El cuDNN %1 de %2 encuentra partes de cuDNN %3. Si carga alguna, su primera convolución falla con SUBLIBRARY_VERSION_MISMATCH.</translation>
    </message>
    <message>
        <source>Delete the files of the other version, and run: sudo ldconfig</source>
        <translation>Borre los archivos de la otra versión y ejecute: sudo ldconfig</translation>
    </message>
    <message>
        <source>Install that environment&apos;s nvidia-cudnn package again, with pip&apos;s --force-reinstall.</source>
        <translation>Reinstale el paquete nvidia-cudnn de ese entorno, con la opción --force-reinstall de pip.</translation>
    </message>
    <message>
        <source>%1 is really a cuDNN of another major version. One cannot stand in for another, as their parts and functions differ.</source>
        <translation>%1 es en realidad un cuDNN de otra versión principal. Uno no puede sustituir a otro, pues sus partes y funciones difieren.</translation>
    </message>
    <message>
        <source>The cuDNN in %1 lacks some of its parts, so it loads and then aborts at its first convolution.</source>
        <translation>Al cuDNN de %1 le faltan algunas partes, así que se carga y luego aborta en su primera convolución.</translation>
    </message>
    <message>
        <source>The loader finds no %1.</source>
        <translation>El cargador no encuentra %1.</translation>
    </message>
    <message>
        <source>%1 in %2 needs cuDNN %3, and cannot find it.</source>
        <translation>%1 en %2 necesita cuDNN %3, y no lo encuentra.</translation>
    </message>
    <message>
        <source>There is %1.</source>
        <translation>Existe %1.</translation>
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
        <source>Whether the driver&apos;s packages belong together: they cannot be listed.</source>
        <translation>Si los paquetes del controlador concuerdan entre sí: no se pueden enumerar.</translation>
    </message>
    <message>
        <source>Not set up: %1</source>
        <translation>Sin configurar: %1</translation>
    </message>
    <message>
        <source>The driver&apos;s packages are of different versions, as happens with two repositories or branches.</source>
        <translation>Los paquetes del controlador son de versiones distintas, como ocurre con dos repositorios o ramas.</translation>
    </message>
    <message>
        <source>The installation of the driver&apos;s packages was not finished.</source>
        <translation>La instalación de los paquetes del controlador no terminó.</translation>
    </message>
    <message>
        <source>Loaded: %1, by /proc/driver/nvidia/version</source>
        <translation>Cargado: %1, según /proc/driver/nvidia/version</translation>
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
        <source>The driver&apos;s libraries are %1, but the module of %2 is still in the kernel. This happens when an upgrade replaces the driver while it runs.</source>
        <translation>Las bibliotecas del controlador son %1, pero el módulo de %2 sigue en el kernel. Esto ocurre cuando una actualización reemplaza el controlador mientras está en uso.</translation>
    </message>
    <message>
        <source>Take the driver&apos;s libraries out of the image, so that the host&apos;s are used, and start the container again.</source>
        <translation>Quite de la imagen las bibliotecas del controlador, para que se usen las del host, y vuelva a iniciar el contenedor.</translation>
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
        <source>CUDA needs /dev/nvidia-uvm, which nvidia-smi does not, and it is missing.</source>
        <translation>Falta /dev/nvidia-uvm, que CUDA necesita y nvidia-smi no.</translation>
    </message>
    <message>
        <source>nvidia-modprobe, which would make it, is not installed.</source>
        <translation>nvidia-modprobe, que lo crearía, no está instalado.</translation>
    </message>
    <message>
        <source>The machine has slept while a program held the GPU, which has left nvidia-uvm unusable.</source>
        <translation>El equipo se suspendió mientras un programa usaba la GPU, lo que dejó nvidia-uvm inservible.</translation>
    </message>
    <message>
        <source>Whether nvidia-uvm has survived the machine&apos;s sleep: the driver was not started.</source>
        <translation>Si nvidia-uvm sobrevivió a la suspensión del equipo: no se inició el controlador.</translation>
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
        <source>The GPUs are joined by an NVSwitch, which needs a running Fabric Manager of the driver&apos;s very version.</source>
        <translation>Las GPU están unidas por un NVSwitch, que necesita en ejecución un Fabric Manager de la versión exacta del controlador.</translation>
    </message>
    <message>
        <source>Delete the link %1.</source>
        <translation>Borre el enlace %1.</translation>
    </message>
    <message>
        <source>Take %1 out of the loader&apos;s settings, and run: sudo ldconfig</source>
        <translation>Quite %1 de los ajustes del cargador y ejecute: sudo ldconfig</translation>
    </message>
    <message>
        <source>Take %1 out of that line, and open a new terminal.</source>
        <translation>Quite %1 de esa línea y abra una terminal nueva.</translation>
    </message>
    <message>
        <source>Take %1 out of that variable. If a new terminal has it too, look for it in what your start-up files run.</source>
        <translation>Quite %1 de esa variable. Si también aparece en una terminal nueva, búsquelo en lo que ejecutan sus archivos de inicio.</translation>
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
        <source>The module in the kernel is %1.</source>
        <translation>El módulo que hay en el kernel es %1.</translation>
    </message>
    <message>
        <source>The driver runs, but programs cannot find its library for CUDA.</source>
        <translation>El controlador funciona, pero los programas no encuentran su biblioteca para CUDA.</translation>
    </message>
    <message>
        <source>The loader finds no libcuda.so.1.</source>
        <translation>El cargador no encuentra libcuda.so.1.</translation>
    </message>
    <message>
        <source>%1/libcuda.so.1 is a plain file.</source>
        <translation>%1/libcuda.so.1 es un archivo normal.</translation>
    </message>
    <message>
        <source>ldconfig says that libcuda.so.1 is not a symbolic link. That does no harm, as libcuda.so can be found.</source>
        <translation>ldconfig dice que libcuda.so.1 no es un enlace simbólico. Es inofensivo, pues libcuda.so sí se encuentra.</translation>
    </message>
    <message>
        <source>To end the complaint, run the output of &quot;cuda-wizard repair-wsl --script&quot; in Windows.</source>
        <translation>Para eliminar el aviso, ejecute en Windows la salida de &quot;cuda-wizard repair-wsl --script&quot;.</translation>
    </message>
    <message>
        <source>Windows gives WSL2 copies of libcuda where there should be links, so the name libcuda.so cannot be opened. Some builds of cuDNN 8 need it.</source>
        <translation>Windows da a WSL2 copias de libcuda donde debería haber enlaces, así que no se puede abrir el nombre libcuda.so. Algunas compilaciones de cuDNN 8 lo necesitan.</translation>
    </message>
    <message>
        <source>Link libcuda.so in %1, and run: sudo ldconfig</source>
        <translation>Cree el enlace libcuda.so en %1 y ejecute: sudo ldconfig</translation>
    </message>
    <message>
        <source>Whether the UUID in %1 is that of a GPU: the driver was not started with it.</source>
        <translation>Si el UUID de %1 es el de una GPU: no se inició el controlador con él.</translation>
    </message>
    <message>
        <source>%1 names no GPU, so it hides them all from CUDA. nvidia-smi ignores it, and lists them anyway.</source>
        <translation>%1 no indica ninguna GPU, así que las oculta todas a CUDA. nvidia-smi no lo tiene en cuenta, y las muestra igualmente.</translation>
    </message>
    <message>
        <source>The job scheduler has set it. Ask that for a GPU.</source>
        <translation>La definió el planificador de trabajos. Pídale una GPU.</translation>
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
        <source>Not even a context fits.</source>
        <translation>No cabe ni un contexto.</translation>
    </message>
    <message>
        <source>%1 of %2 are free.</source>
        <translation>Memoria libre: %1 de %2.</translation>
    </message>
    <message>
        <source>End the programs that nvidia-smi lists. TF_FORCE_GPU_ALLOW_GROWTH=true keeps TensorFlow from taking it all, and XLA_PYTHON_CLIENT_PREALLOCATE=false JAX.</source>
        <translation>Cierre los programas que muestra nvidia-smi. TF_FORCE_GPU_ALLOW_GROWTH=true evita que TensorFlow la ocupe toda, y XLA_PYTHON_CLIENT_PREALLOCATE=false, que lo haga JAX.</translation>
    </message>
    <message>
        <source>Whether the driver starts, and how much of the GPU&apos;s memory is free: it was not started.</source>
        <translation>Si el controlador se inicia, y cuánta memoria de la GPU está libre: no se intentó iniciarlo.</translation>
    </message>
    <message>
        <source>The driver does not start, for a cause that the files do not show.</source>
        <translation>El controlador no se inicia, por una causa que los archivos no revelan.</translation>
    </message>
    <message>
        <source>Start the container again: a reload of the host&apos;s systemd takes its GPUs away.</source>
        <translation>Vuelva a iniciar el contenedor: una recarga del systemd del host le quita sus GPU.</translation>
    </message>
    <message>
        <source>Restart. If that does not help, look for lines with NVRM in &quot;sudo dmesg&quot;.</source>
        <translation>Reinicie. Si eso no ayuda, busque líneas con NVRM en &quot;sudo dmesg&quot;.</translation>
    </message>
    <message>
        <source>%1 was installed for the CPU, and no driver or toolkit can make it use the GPU.</source>
        <translation>%1 se instaló para la CPU, y ningún controlador ni toolkit puede hacer que use la GPU.</translation>
    </message>
    <message>
        <source>There is no jax_cuda plug-in beside it.</source>
        <translation>No hay ningún complemento jax_cuda junto a él.</translation>
    </message>
    <message>
        <source>Its own files say that it was built without CUDA.</source>
        <translation>Sus propios archivos indican que se compiló sin CUDA.</translation>
    </message>
    <message>
        <source>There are no nvidia wheels beside it, and no toolkit.</source>
        <translation>No hay wheels de nvidia junto a él, ni ningún toolkit.</translation>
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
        <source>%1 needs CUDA %2, which is installed but not on the loader&apos;s path.</source>
        <translation>%1 necesita CUDA %2, que está instalado pero no en la ruta del cargador.</translation>
    </message>
    <message>
        <source>%1 was built for CUDA %2. It asks for those libraries by name, so neither an older nor a newer toolkit serves.</source>
        <translation>%1 se compiló para CUDA %2. Pide esas bibliotecas por su nombre, así que no sirve un toolkit anterior ni uno posterior.</translation>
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
        <source>%1 has no code for the %2. It reports the GPU as available, and then fails. A newer toolkit does not change that.</source>
        <translation>%1 no tiene código para la %2. Indica que la GPU está disponible, y luego falla. Un toolkit más reciente no cambia eso.</translation>
    </message>
    <message>
        <source>It was built with CUDA %1, and the GPU has compute capability %2.</source>
        <translation>Se compiló con CUDA %1, y la GPU tiene capacidad de cómputo %2.</translation>
    </message>
    <message>
        <source>%1 loads an older %2 than its own, from %3.</source>
        <translation>%1 carga, desde %3, una versión de %2 anterior a la suya.</translation>
    </message>
    <message>
        <source>%1 loads another %2 than its own, from %3.</source>
        <translation>%1 carga, desde %3, una versión de %2 distinta de la suya.</translation>
    </message>
    <message>
        <source>Keep conda&apos;s CUDA and pip&apos;s in separate environments.</source>
        <translation>Mantenga el CUDA de conda y el de pip en entornos separados.</translation>
    </message>
    <message>
        <source>Take that folder out of the variable, at least where you use this framework. It needs none of it.</source>
        <translation>Quite esa carpeta de la variable, al menos donde use este framework. No necesita nada de ella.</translation>
    </message>
    <message>
        <source>cudnn %1, from conda</source>
        <translation>cudnn %1, de conda</translation>
    </message>
    <message>
        <source>%1 has more than one cuDNN. They replace or hide each other, as happens when frameworks share an environment.</source>
        <translation>%1 tiene más de un cuDNN. Se reemplazan u ocultan entre sí, como ocurre cuando varios frameworks comparten un entorno.</translation>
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
        <source>%1 is %2, and %3 %4 takes %5 at most.</source>
        <translation>%1 es %2, y %3 %4 admite %5 como máximo.</translation>
    </message>
    <message>
        <source>The firmware has given the GPU no window in memory, so no driver can reach it.</source>
        <translation>El firmware no asignó a la GPU una ventana de memoria, así que ningún controlador puede acceder a ella.</translation>
    </message>
    <message>
        <source>/sys/bus/pci/devices/%1/resource has a range that starts at 0.</source>
        <translation>/sys/bus/pci/devices/%1/resource tiene un rango que empieza en 0.</translation>
    </message>
    <message>
        <source>Switch on &quot;Above 4G Decoding&quot; in the firmware, or give the virtual machine a larger 64-bit MMIO space.</source>
        <translation>Active &quot;Above 4G Decoding&quot; en el firmware, o dé a la máquina virtual un espacio MMIO de 64 bits más grande.</translation>
    </message>
    <message>
        <source>The %1 is reserved for a virtual machine, so this system cannot compute on it. That is usually deliberate.</source>
        <translation>La %1 está reservada para una máquina virtual, así que este sistema no puede calcular con ella. Suele ser intencional.</translation>
    </message>
    <message>
        <source>The kernel&apos;s own driver, %1, holds the %2. It cannot run CUDA, and keeps NVIDIA&apos;s driver out.</source>
        <translation>El controlador propio del kernel, %1, ocupa la %2. No puede ejecutar CUDA, e impide usar el controlador de NVIDIA.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s driver is switched off, as a laptop&apos;s &quot;integrated graphics&quot; mode does.</source>
        <translation>El controlador de NVIDIA está desactivado, como ocurre con el modo de &quot;gráficos integrados&quot; de un portátil.</translation>
    </message>
    <message>
        <source>Xorg is told to use NVIDIA&apos;s GPU alone, while another GPU drives the screen. A laptop&apos;s own panel stays black that way.</source>
        <translation>Xorg está configurado para usar solo la GPU de NVIDIA, aunque otra GPU maneja la pantalla. Así, la pantalla propia de un portátil se queda en negro.</translation>
    </message>
    <message>
        <source>The machine starts on the GPU at %1.</source>
        <translation>El equipo arranca con la GPU situada en %1.</translation>
    </message>
    <message>
        <source>WSL2 shows no NVIDIA GPU.</source>
        <translation>WSL2 no muestra ninguna GPU de NVIDIA.</translation>
    </message>
    <message>
        <source>/usr/lib/wsl/lib/nvidia-smi is missing, or lists none.</source>
        <translation>/usr/lib/wsl/lib/nvidia-smi no existe, o no muestra ninguna.</translation>
    </message>
    <message>
        <source>If the computer has one, install NVIDIA&apos;s driver in Windows, and run &quot;wsl --shutdown&quot;.</source>
        <translation>Si el equipo tiene una, instale el controlador de NVIDIA en Windows y ejecute &quot;wsl --shutdown&quot;.</translation>
    </message>
    <message>
        <source>Whether there is a GPU: the list of PCI devices cannot be read.</source>
        <translation>Si hay una GPU: no se puede leer la lista de dispositivos PCI.</translation>
    </message>
    <message>
        <source>There is no NVIDIA GPU here, so CUDA programs can be built but not run.</source>
        <translation>Aquí no hay ninguna GPU de NVIDIA, así que los programas CUDA se pueden compilar, pero no ejecutar.</translation>
    </message>
    <message>
        <source>/sys/bus/pci/devices lists none.</source>
        <translation>/sys/bus/pci/devices no muestra ninguna.</translation>
    </message>
    <message>
        <source>If the computer has one, check its power cable and the firmware&apos;s graphics setting.</source>
        <translation>Si el equipo tiene una, revise su cable de alimentación y el ajuste de gráficos del firmware.</translation>
    </message>
    <message>
        <source>This apt rejects the key of NVIDIA&apos;s repository for %1, as that key relies on SHA-1.</source>
        <translation>Este apt rechaza la clave del repositorio de NVIDIA para %1, pues esa clave se basa en SHA-1.</translation>
    </message>
    <message>
        <source>Use NVIDIA&apos;s repository for debian13, which has a new key, or the archives. Do not relax apt&apos;s policy.</source>
        <translation>Use el repositorio de NVIDIA para debian13, que tiene una clave nueva, o los archivos comprimidos. No relaje la política de apt.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s repository for %1 is listed, and this system&apos;s is %2. Its packages may need libraries that this release lacks.</source>
        <translation>Figura el repositorio de NVIDIA para %1, y el de este sistema es %2. Sus paquetes pueden necesitar bibliotecas que esta versión no tiene.</translation>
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
        <source>Wait for it. Never delete the lock or kill its holder.</source>
        <translation>Espere a que termine. Nunca borre el bloqueo ni mate el proceso que lo retiene.</translation>
    </message>
    <message>
        <source>An installation of packages was cut off, and apt will do nothing until it is finished.</source>
        <translation>Se interrumpió una instalación de paquetes, y apt no hará nada hasta que se complete.</translation>
    </message>
    <message>
        <source>/var/lib/dpkg/updates is not empty, and nothing holds the lock.</source>
        <translation>/var/lib/dpkg/updates no está vacío, y nada retiene el bloqueo.</translation>
    </message>
    <message>
        <source>You use a proxy, and the package manager is not set up for one. sudo drops your variables, so its downloads may fail. The wizard passes them on.</source>
        <translation>Usted usa un proxy, y el gestor de paquetes no está configurado para usarlo. sudo descarta sus variables, así que las descargas del gestor pueden fallar. El asistente sí las transmite.</translation>
    </message>
    <message>
        <source>These are set: %1</source>
        <translation>Están definidas: %1</translation>
    </message>
    <message>
        <source>Name the proxy in the package manager&apos;s settings, or use sudo --preserve-env=%1. Leave certificate checks on.</source>
        <translation>Indique el proxy en los ajustes del gestor de paquetes, o use sudo --preserve-env=%1. No desactive la comprobación de certificados.</translation>
    </message>
    <message>
        <source>Set TMPDIR to another folder for them. The wizard does that by itself.</source>
        <translation>Para ellos, apunte TMPDIR a otra carpeta. El asistente lo hace por sí solo.</translation>
    </message>
    <message>
        <source>No program may run from %1, which NVIDIA&apos;s installers need.</source>
        <translation>No se permite ejecutar programas desde %1, algo que los instaladores de NVIDIA necesitan.</translation>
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
        <source>Whether the kernel module is the open or the proprietary one.</source>
        <translation>Si el módulo del kernel es el abierto o el propietario.</translation>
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
        <source>Whether kernel %1 has the module: its modules.dep cannot be read.</source>
        <translation>Si el kernel %1 tiene el módulo: no se puede leer su modules.dep.</translation>
    </message>
    <message>
        <source>/lib/modules/%1/build has no headers to build one with.</source>
        <translation>/lib/modules/%1/build no tiene cabeceras con las que compilarlo.</translation>
    </message>
    <message>
        <source>%1 is left of a driver that is gone.</source>
        <translation>%1 es un resto de un controlador que ya no está.</translation>
    </message>
    <message>
        <source>The driver has no module for the running kernel, %1.</source>
        <translation>El controlador no tiene módulo para el kernel en ejecución, %1.</translation>
    </message>
    <message>
        <source>The driver has no module for kernel %1, so the GPU will be gone once that kernel is started.</source>
        <translation>El controlador no tiene módulo para el kernel %1, así que la GPU dejará de estar disponible al arrancar ese kernel.</translation>
    </message>
    <message>
        <source>Whether Secure Boot accepts the module: its state, the signature or the list of keys cannot be read.</source>
        <translation>Si Secure Boot acepta el módulo: no se puede leer su estado, la firma o la lista de claves.</translation>
    </message>
    <message>
        <source>Secure Boot keeps NVIDIA&apos;s module out of the kernel, as it is signed with no key that this machine trusts.</source>
        <translation>Secure Boot impide cargar el módulo de NVIDIA en el kernel, pues no está firmado con una clave en la que este equipo confíe.</translation>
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
        <source>Take your distribution&apos;s signed modules, or have DKMS sign this one and enrol its key with mokutil. Or switch Secure Boot off.</source>
        <translation>Use los módulos firmados de su distribución, o haga que DKMS firme este e inscriba su clave con mokutil. O desactive Secure Boot.</translation>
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
        <source>Remove it by the route that installed it.</source>
        <translation>Elimínelo por la misma vía por la que se instaló.</translation>
    </message>
    <message>
        <source>Remove these packages, by their exact names: %1</source>
        <translation>Elimine estos paquetes, por sus nombres exactos: %1</translation>
    </message>
    <message>
        <source>This is a Jetson. Its driver and CUDA belong to JetPack, and the usual wheels do not use its GPU.</source>
        <translation>Este equipo es un Jetson. Su controlador y su CUDA pertenecen a JetPack, y los wheels habituales no usan su GPU.</translation>
    </message>
    <message>
        <source>The system calls itself a Tegra.</source>
        <translation>El sistema se identifica como Tegra.</translation>
    </message>
    <message>
        <source>%1 in %2 is a build for the CPU.</source>
        <translation>%1 en %2 es una compilación para CPU.</translation>
    </message>
    <message>
        <source>Take NVIDIA&apos;s wheels for your JetPack and its Python, and install no other driver.</source>
        <translation>Use los wheels de NVIDIA para su JetPack y el Python de este, y no instale ningún otro controlador.</translation>
    </message>
    <message>
        <source>Install nvidia-container-toolkit, run &quot;sudo nvidia-ctk runtime configure&quot;, restart Docker, and start containers with --gpus all.</source>
        <translation>Instale nvidia-container-toolkit, ejecute &quot;sudo nvidia-ctk runtime configure&quot;, reinicie Docker e inicie los contenedores con --gpus all.</translation>
    </message>
    <message>
        <source>This container was started without the GPU. The driver has to come from its host, and must not be installed in here.</source>
        <translation>Este contenedor se inició sin la GPU. El controlador debe proceder de su host, y no debe instalarse aquí dentro.</translation>
    </message>
    <message>
        <source>The host has a %1, and there is no libcuda.so.1 in here.</source>
        <translation>El host tiene una %1, y aquí dentro no hay libcuda.so.1.</translation>
    </message>
    <message>
        <source>On the host:</source>
        <translation>En el host:</translation>
    </message>
    <message>
        <source>Docker is the snap, which cannot use the system&apos;s NVIDIA Container Toolkit.</source>
        <translation>Docker está instalado como snap, que no puede usar el NVIDIA Container Toolkit del sistema.</translation>
    </message>
    <message>
        <source>If containers find no GPU, install Docker from packages instead.</source>
        <translation>Si los contenedores no encuentran ninguna GPU, instale Docker desde paquetes en su lugar.</translation>
    </message>
    <message>
        <source>Docker has no NVIDIA Container Toolkit, so its containers cannot use the GPU.</source>
        <translation>Docker no tiene el NVIDIA Container Toolkit, así que sus contenedores no pueden usar la GPU.</translation>
    </message>
    <message>
        <source>%1 is there, and /usr/bin/nvidia-ctk is not.</source>
        <translation>%1 existe, pero /usr/bin/nvidia-ctk no.</translation>
    </message>
    <message>
        <source>The toolkit in %1</source>
        <translation>El toolkit de %1</translation>
    </message>
    <message>
        <source>The driver is older than the %1.</source>
        <translation>El controlador es anterior a la %1.</translation>
    </message>
    <message>
        <source>The driver is %1, and the first branch for that GPU is %2.</source>
        <translation>El controlador es %1, y la primera rama para esa GPU es la %2.</translation>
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
        <source>It is %1/bin/nvcc.</source>
        <translation>Está en %1/bin/nvcc.</translation>
    </message>
    <message>
        <source>The nvcc on the PATH is not that of CUDA %1 in %2, so builds use another toolkit than they seem to.</source>
        <translation>El nvcc del PATH no es el del CUDA %1 de %2, así que las compilaciones usan un toolkit distinto del que parece.</translation>
    </message>
    <message>
        <source>Then delete CMake&apos;s cache, which remembers the old one.</source>
        <translation>Después borre la caché de CMake, que recuerda el anterior.</translation>
    </message>
    <message>
        <source>The nvcc in %1 refuses the default compiler, as it takes gcc %2 at most. Prebuilt programs still run.</source>
        <translation>El nvcc de %1 rechaza el compilador predeterminado, pues admite gcc %2 como máximo. Los programas ya compilados sí funcionan.</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 es %2.</translation>
    </message>
    <message>
        <source>Whether the toolkit&apos;s headers suit glibc: its version cannot be read.</source>
        <translation>Si las cabeceras del toolkit son compatibles con glibc: no se puede leer su versión.</translation>
    </message>
    <message>
        <source>Different numbers are all called the CUDA version here, which is normal. nvidia-smi shows the newest that the driver can run, nvcc that of one toolkit, and a framework has its own.</source>
        <translation>Aquí se llama versión de CUDA a varios números distintos, lo cual es normal. nvidia-smi muestra la más reciente que el controlador puede ejecutar; nvcc, la de un toolkit; y cada framework tiene la suya.</translation>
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
        <source>%1 finds no GPU, so it does not use the GPU.</source>
        <translation>%1 no encuentra ninguna GPU, así que no usa la GPU.</translation>
    </message>
    <message>
        <source>%1 in %2 is a build for CUDA.</source>
        <translation>%1 en %2 es una compilación para CUDA.</translation>
    </message>
    <message>
        <source>It needs a framework that loads.</source>
        <translation>Requiere un framework que se pueda cargar.</translation>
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
        <source>The wizard&apos;s probe program could not be started: %1</source>
        <translation>No se pudo iniciar el programa de prueba del asistente: %1</translation>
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
        <source>%1 Its last words were: %2</source>
        <translation>%1 Su último mensaje fue: %2</translation>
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
        <source>Its convolution</source>
        <translation>Su convolución</translation>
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
        <source>It slows itself down because it is too hot. Check its fans and the airflow.</source>
        <translation>Reduce su velocidad porque está demasiado caliente. Revise sus ventiladores y el flujo de aire.</translation>
    </message>
    <message>
        <source>Its hardware has slowed it down. Check its power cables and the power supply.</source>
        <translation>Su hardware redujo su velocidad. Revise sus cables y la fuente de alimentación.</translation>
    </message>
    <message>
        <source>It is held at its power limit, as on a laptop&apos;s battery. See: nvidia-smi -q -d POWER</source>
        <translation>La frena su límite de potencia, como en un portátil con batería. Consulte: nvidia-smi -q -d POWER</translation>
    </message>
    <message>
        <source>Its clock has been limited by a setting. See: nvidia-smi -q -d CLOCK</source>
        <translation>Un ajuste limita su frecuencia de reloj. Consulte: nvidia-smi -q -d CLOCK</translation>
    </message>
    <message>
        <source>Little of its memory was free, so the batches were too small to keep it busy.</source>
        <translation>Tenía poca memoria libre, así que los lotes fueron demasiado pequeños para mantenerla ocupada.</translation>
    </message>
    <message>
        <source>The driver reports no throttling and no other program. A newer cuDNN may suit this GPU better.</source>
        <translation>El controlador no informa de ninguna limitación ni de otro programa. Puede que un cuDNN más reciente se adapte mejor a esta GPU.</translation>
    </message>
    <message>
        <source>Nothing was timed.</source>
        <translation>No se midió nada.</translation>
    </message>
    <message>
        <source>The environment needs none.</source>
        <translation>El entorno no lo necesita.</translation>
    </message>
    <message>
        <source>None was found.</source>
        <translation>No se encontró ninguno.</translation>
    </message>
    <message>
        <source>It needs a toolkit.</source>
        <translation>Requiere un toolkit.</translation>
    </message>
    <message>
        <source>The framework runs without it.</source>
        <translation>El framework funciona sin él.</translation>
    </message>
    <message>
        <source>It cannot be tried without a GPU.</source>
        <translation>No se puede probar sin una GPU.</translation>
    </message>
    <message>
        <source>The test ended before it got there.</source>
        <translation>La prueba terminó antes de llegar a este punto.</translation>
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
        <source>%1 Its headers are those of %2.</source>
        <translation>%1 Sus cabeceras son las de %2.</translation>
    </message>
    <message>
        <source>Parts of cuDNN came from elsewhere: %1. Take that folder out of LD_LIBRARY_PATH.</source>
        <translation>Algunas partes de cuDNN se cargaron desde otro lugar: %1. Quite esa carpeta de LD_LIBRARY_PATH.</translation>
    </message>
    <message>
        <source>cuDNN loads its parts only when it computes.</source>
        <translation>cuDNN solo carga sus partes cuando calcula.</translation>
    </message>
    <message>
        <source>All parts of cuDNN came from %1.</source>
        <translation>Todas las partes de cuDNN se cargaron desde %1.</translation>
    </message>
    <message>
        <source>It needs a working GPU, driver and cuDNN.</source>
        <translation>Requiere una GPU, un controlador y un cuDNN que funcionen.</translation>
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
        <source>They may crash. Go on all the same?</source>
        <translation>Podrían fallar. ¿Continuar de todos modos?</translation>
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
        <source>%1 only leads on to another branch.</source>
        <translation>%1 solo conduce a otra rama.</translation>
    </message>
    <message>
        <source>These sources do not answer: %1</source>
        <translation>Estas fuentes no responden: %1</translation>
    </message>
    <message>
        <source>No server has the installed versions of these packages any more, so this change could not be undone.</source>
        <translation>Ningún servidor tiene ya las versiones instaladas de estos paquetes, así que este cambio no se podría deshacer.</translation>
    </message>
    <message>
        <source>Make the boot menu anew</source>
        <translation>Regenerar el menú de arranque</translation>
    </message>
    <message>
        <source>Make the next boot one in text mode, without nouveau</source>
        <translation>Hacer que el próximo arranque sea en modo texto, sin nouveau</translation>
    </message>
    <message>
        <source>Do the same in the boot entries</source>
        <translation>Hacer lo mismo en las entradas de arranque</translation>
    </message>
    <message>
        <source>Start no desktop</source>
        <translation>No iniciar el escritorio</translation>
    </message>
    <message>
        <source>Put the default target back, before anything can fail</source>
        <translation>Restaurar el target predeterminado, antes de que algo pueda fallar</translation>
    </message>
    <message>
        <source>Put the boot settings back</source>
        <translation>Restaurar la configuración de arranque</translation>
    </message>
    <message>
        <source>Stop blocking nouveau</source>
        <translation>Dejar de bloquear nouveau</translation>
    </message>
    <message>
        <source>Leave NVIDIA&apos;s modules out of the initramfs</source>
        <translation>Dejar los módulos de NVIDIA fuera del initramfs</translation>
    </message>
    <message>
        <source>Stop asking Xorg for NVIDIA&apos;s driver</source>
        <translation>Dejar de pedir a Xorg el controlador de NVIDIA</translation>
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
        <source>Check that the kernel that boots next is free to use nouveau</source>
        <translation>Comprobar que el kernel del próximo arranque puede usar nouveau</translation>
    </message>
    <message>
        <source>Note which driver is there</source>
        <translation>Anotar qué controlador hay</translation>
    </message>
    <message>
        <source>Check that the kernel that boots next has the right module</source>
        <translation>Comprobar que el kernel del próximo arranque tiene el módulo correcto</translation>
    </message>
    <message>
        <source>No server has the installed driver any more, so this change could not be undone.</source>
        <translation>Ningún servidor tiene ya el controlador instalado, así que este cambio no se podría deshacer.</translation>
    </message>
    <message>
        <source>Look for a key to sign the module with</source>
        <translation>Buscar una clave para firmar el módulo</translation>
    </message>
    <message>
        <source>Make one if there is none. It stays after an undo, as other modules may be signed with it</source>
        <translation>Crear una si no hay ninguna. Se conserva al deshacer, pues puede haber otros módulos firmados con ella</translation>
    </message>
    <message>
        <source>Make a one-time password, unless the key is enrolled</source>
        <translation>Crear una contraseña de un solo uso, salvo que la clave ya esté inscrita</translation>
    </message>
    <message>
        <source>Withdraw an earlier request for this key, which would keep its own password</source>
        <translation>Retirar una solicitud anterior para esta clave, que conservaría su propia contraseña</translation>
    </message>
    <message>
        <source>Ask the firmware to trust that key at the next boot</source>
        <translation>Pedir al firmware que confíe en esa clave en el próximo arranque</translation>
    </message>
    <message>
        <source>Have the blue screen wait for you</source>
        <translation>Hacer que la pantalla azul le espere</translation>
    </message>
    <message>
        <source>Check that it has been made</source>
        <translation>Comprobar que se ha hecho</translation>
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
        <source>Delete their folders, where they are empty</source>
        <translation>Borrar sus carpetas, si están vacías</translation>
    </message>
    <message>
        <source>These packages were added to %1, and go with it: %2. Their list is saved as %3.</source>
        <translation>Estos paquetes se añadieron a %1, y se eliminan con él: %2. Su lista se guarda como %3.</translation>
    </message>
    <message>
        <source>Save the list of the packages that were added</source>
        <translation>Guardar la lista de los paquetes añadidos</translation>
    </message>
    <message>
        <source>Keep their files, until it is known that none is overwritten</source>
        <translation>Conservar sus archivos hasta saber que ninguno se sobrescribe</translation>
    </message>
    <message>
        <source>Check that no file of another package has been overwritten</source>
        <translation>Comprobar que no se ha sobrescrito ningún archivo de otro paquete</translation>
    </message>
    <message>
        <source>Install the packages that have lost files again, at the same versions</source>
        <translation>Reinstalar, en las mismas versiones, los paquetes que han perdido archivos</translation>
    </message>
    <message>
        <source>Check that its Python finds %1</source>
        <translation>Comprobar que su Python encuentra %1</translation>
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
        <source>Takes about %1 on the disk.</source>
        <translation>Ocupa unos %1 en el disco.</translation>
    </message>
    <message>
        <source>The package manager will change to these versions: %1</source>
        <translation>El gestor de paquetes cambiará a estas versiones: %1</translation>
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
        <source>No server has the installed versions of these any more, so they cannot be put back, not even after a failure: %1</source>
        <translation>Ningún servidor tiene ya las versiones instaladas de estos paquetes, así que no se pueden restaurar, ni siquiera tras un fallo: %1</translation>
    </message>
    <message>
        <source>Wait for any other program that changes packages</source>
        <translation>Esperar a cualquier otro programa que cambie paquetes</translation>
    </message>
    <message>
        <source>Remove what holds apt to the earlier driver</source>
        <translation>Eliminar lo que ata apt al controlador anterior</translation>
    </message>
    <message>
        <source>Take the key out of that package</source>
        <translation>Extraer la clave de ese paquete</translation>
    </message>
    <message>
        <source>Note every package again</source>
        <translation>Anotar de nuevo todos los paquetes</translation>
    </message>
    <message>
        <source>Check that the packages are as planned</source>
        <translation>Comprobar que los paquetes están como se planeó</translation>
    </message>
    <message>
        <source>A restart follows.</source>
        <translation>Después hay que reiniciar.</translation>
    </message>
    <message>
        <source>No restart is needed.</source>
        <translation>No hace falta reiniciar.</translation>
    </message>
    <message>
        <source>All of it can be undone. If a command fails, it is rolled back.</source>
        <translation>Todo se puede deshacer. Si un comando falla, se revierte.</translation>
    </message>
    <message>
        <source>These cannot be undone: %1.</source>
        <translation>Esto no se puede deshacer: %1.</translation>
    </message>
    <message>
        <source>Around these commands the run keeps a lock, a log, a recovery script and functions.sh in %1.</source>
        <translation>Además de estos comandos, la ejecución mantiene en %1 un bloqueo, un registro, un script de recuperación y functions.sh.</translation>
    </message>
    <message>
        <source>Back up what is about to change</source>
        <translation>Hacer una copia de seguridad de lo que va a cambiar</translation>
    </message>
    <message>
        <source>Note how it has been left</source>
        <translation>Anotar cómo ha quedado</translation>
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
        <source>An earlier release listed them by size and time alone, and their times have changed.</source>
        <translation>Una versión anterior los listó solo por tamaño y fecha, y sus fechas han cambiado.</translation>
    </message>
    <message>
        <source>Its list %1 is missing.</source>
        <translation>Falta su lista %1.</translation>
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
        <source>Switch away from what is being removed</source>
        <translation>Dejar de usar lo que se elimina</translation>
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
        <source>Delete what was kept to undo the changes that concerned it</source>
        <translation>Borrar lo que se guardaba para deshacer los cambios que le afectaban</translation>
    </message>
    <message>
        <source>Protect the packages that stay</source>
        <translation>Proteger los paquetes que se conservan</translation>
    </message>
    <message>
        <source>Change line %1 of %2</source>
        <translation>Cambiar la línea %1 de %2</translation>
    </message>
    <message>
        <source>Check that line</source>
        <translation>Comprobar esa línea</translation>
    </message>
    <message>
        <source>Check that the link leads to the library</source>
        <translation>Comprobar que el enlace lleva a la biblioteca</translation>
    </message>
    <message>
        <source>Delete the files that are in the way</source>
        <translation>Borrar los archivos que estorban</translation>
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
        <source>Copy the files that are missing or ruined, and no others</source>
        <translation>Copiar los archivos ausentes o estropeados, y ninguno más</translation>
    </message>
    <message>
        <source>Give update-alternatives the new choice, so that package upgrades keep to it</source>
        <translation>Indicar la nueva elección a update-alternatives, para que las actualizaciones de paquetes la respeten</translation>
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
        <source>These are not there, as on a disk that is not mounted:</source>
        <translation>Esto no está, como en un disco sin montar:</translation>
    </message>
    <message>
        <source>Mount it. If they are gone for good, uninstall them.</source>
        <translation>Móntelo. Si ha desaparecido para siempre, desinstálelo.</translation>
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
        <source>The files that were installed cannot be told from others in:</source>
        <translation>Los archivos instalados no se pueden distinguir de otros en:</translation>
    </message>
    <message>
        <source>Uninstall it instead.</source>
        <translation>Desinstálelo en su lugar.</translation>
    </message>
    <message>
        <source>Some folders cannot be written to in:</source>
        <translation>No se puede escribir en algunas carpetas de:</translation>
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
        <source>The earlier packages do not fit with what is installed now:</source>
        <translation>Los paquetes anteriores no encajan con lo que está instalado ahora:</translation>
    </message>
    <message>
        <source>Remove what is in the way, or install the driver that you want instead.</source>
        <translation>Elimine lo que estorba, o instale en su lugar el controlador que desee.</translation>
    </message>
    <message>
        <source>These have been marked, held, installed again or needed since, and would leave the driver in parts:</source>
        <translation>Estos paquetes se han marcado, retenido, reinstalado o necesitado desde entonces, y dejarían el controlador a medias:</translation>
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
        <source>Withdraw the request to trust the module&apos;s key</source>
        <translation>Retirar la solicitud de confiar en la clave del módulo</translation>
    </message>
    <message>
        <source>Remove the driver with its own uninstaller</source>
        <translation>Eliminar el controlador con su propio desinstalador</translation>
    </message>
    <message>
        <source>Put the driver from NVIDIA&apos;s installer back</source>
        <translation>Restaurar el controlador del instalador de NVIDIA</translation>
    </message>
    <message>
        <source>Bring this in step with what has come back</source>
        <translation>Poner esto al día con lo restaurado</translation>
    </message>
    <message>
        <source>Check that all of it is as it was before the change</source>
        <translation>Comprobar que todo está como antes del cambio</translation>
    </message>
    <message>
        <source>These have been changed since, and those changes stay: %1</source>
        <translation>Estos archivos se han cambiado desde entonces, y esos cambios se conservan: %1</translation>
    </message>
    <message>
        <source>These have been deleted since, and stay so: %1</source>
        <translation>Estos archivos se han borrado desde entonces, y seguirán así: %1</translation>
    </message>
    <message>
        <source>These packages stay, as you have marked or held them since: %1</source>
        <translation>Estos paquetes se conservan, pues los ha marcado o retenido desde entonces: %1</translation>
    </message>
    <message>
        <source>These packages stay as they are, as they have been updated since: %1</source>
        <translation>Estos paquetes se quedan como están, pues se han actualizado desde entonces: %1</translation>
    </message>
    <message>
        <source>These packages stay as they are, as others need that: %1</source>
        <translation>Estos paquetes se quedan como están, pues otros lo necesitan: %1</translation>
    </message>
    <message>
        <source>This kernel stays because it is running. If the earlier driver has no module for it, boot the kernel before it: %1</source>
        <translation>Este kernel se conserva porque está en uso. Si el controlador anterior no tiene módulo para él, arranque el kernel previo: %1</translation>
    </message>
    <message>
        <source>These Python packages stay, as they have been updated since or others need them: %1</source>
        <translation>Estos paquetes de Python se conservan, pues se han actualizado desde entonces u otros los necesitan: %1</translation>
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
        <source>Take the wizard&apos;s own lines back, and leave the others</source>
        <translation>Deshacer las líneas del asistente y dejar las demás</translation>
    </message>
    <message>
        <source>Delete what the change added</source>
        <translation>Borrar lo que añadió el cambio</translation>
    </message>
    <message>
        <source>Put these back from their backup</source>
        <translation>Restaurar esto desde su copia de seguridad</translation>
    </message>
    <message>
        <source>Put the packages back. The result has been simulated, so only their order is forced</source>
        <translation>Restaurar los paquetes. El resultado se ha simulado, así que solo se fuerza su orden</translation>
    </message>
    <message>
        <source>Mark them as they were marked</source>
        <translation>Marcarlos como estaban marcados</translation>
    </message>
    <message>
        <source>Move the files that were in its way back</source>
        <translation>Devolver a su sitio los archivos que estorbaban</translation>
    </message>
    <message>
        <source>Make the change before it the last one</source>
        <translation>Hacer que el cambio anterior sea el último</translation>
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
        <source>%1 is not there, as on a disk that is not mounted, so the record of %2 stays. To forget it, uninstall it by name.</source>
        <translation>%1 no está, como en un disco sin montar, así que la ficha de %2 se conserva. Para olvidarlo, desinstálelo por su nombre.</translation>
    </message>
    <message>
        <source>The record of &quot;%1&quot; could not be held against this machine.</source>
        <translation>No se pudo comparar la ficha de «%1» con este equipo.</translation>
    </message>
    <message>
        <source>Roll it back with these undo commands, which were approved for it</source>
        <translation>Revertirla con estos comandos, que se aprobaron para ella</translation>
    </message>
    <message>
        <source>Finish it with these commands, as it is past undoing</source>
        <translation>Terminarla con estos comandos, pues ya no se puede deshacer</translation>
    </message>
    <message>
        <source>Go on with these commands, from the one that was cut off</source>
        <translation>Continuar con estos comandos, desde el que se interrumpió</translation>
    </message>
    <message>
        <source>To undo the change before it, &quot;%1&quot;, leave out --yes or give --force.</source>
        <translation>Para deshacer el cambio anterior, «%1», omita --yes o indique --force.</translation>
    </message>
    <message>
        <source>The last change, &quot;%1&quot;, was final. This takes back the one before it.</source>
        <translation>El último cambio, «%1», fue definitivo. Esto deshace el anterior.</translation>
    </message>
    <message>
        <source>Files of %1 in %2 are missing or damaged.</source>
        <translation>Faltan archivos de %1 en %2, o están dañados.</translation>
    </message>
    <message>
        <source>Have them installed again. Your own files there stay as they are.</source>
        <translation>Haga que se instalen de nuevo. Sus propios archivos allí se quedan como están.</translation>
    </message>
    <message>
        <source>%1 is damaged, and came from a file of your own.</source>
        <translation>%1 está dañado, y procede de un archivo suyo.</translation>
    </message>
    <message>
        <source>An index that stands in for all indexes of wheels, or where none are needed for conda-forge.</source>
        <translation>Un índice que sustituye a todos los índices de wheels, o a conda-forge si no hacen falta.</translation>
    </message>
    <message>
        <source>Install or fetch no g++ for nvcc.</source>
        <translation>No instalar ni descargar ningún g++ para nvcc.</translation>
    </message>
    <message>
        <source>Have nvcc accept a gcc that is too new, instead of fetching one. That can give wrong results.</source>
        <translation>Hacer que nvcc acepte un gcc demasiado nuevo, en vez de descargar uno. Puede dar resultados erróneos.</translation>
    </message>
    <message>
        <source>A GPU that counts, such as 10de:2684, or all. It can be given for each.</source>
        <translation>Una GPU que cuenta, como 10de:2684, o all. Se puede repetir.</translation>
    </message>
    <message>
        <source>Accept a set that does not fit or a runfile without its checksum, and go on where programs are using what goes, or where there is no way back.</source>
        <translation>Aceptar un conjunto que no encaja o un runfile sin su suma de comprobación, y seguir aunque haya programas usando lo que se quita o no haya vuelta atrás.</translation>
    </message>
    <message>
        <source>NVIDIA PCI ids such as 10de:2684, or all</source>
        <translation>identificadores PCI de NVIDIA como 10de:2684, o all</translation>
    </message>
    <message>
        <source>CUDA %1 needs gcc %2 or older, and none can be had here.</source>
        <translation>CUDA %1 necesita gcc %2 o anterior, y aquí no se puede conseguir ninguno.</translation>
    </message>
    <message>
        <source>The build needs glibc %1 or older, and would get %2.</source>
        <translation>La compilación necesita glibc %1 o anterior, y tendría %2.</translation>
    </message>
    <message>
        <source>This system has no gcc and glibc that CUDA %1 can compile with, so the toolkit gets its own from conda-forge: g++ %2 with the headers of glibc %3.</source>
        <translation>Este sistema no tiene un gcc y una glibc con los que CUDA %1 pueda compilar, así que el toolkit recibe los suyos de conda-forge: g++ %2 con las cabeceras de glibc %3.</translation>
    </message>
    <message>
        <source>nvcc needs a C++ compiler, of gcc %1 or older, and there is no default one.</source>
        <translation>nvcc necesita un compilador de C++, gcc %1 o anterior, y no hay ninguno predeterminado.</translation>
    </message>
    <message>
        <source>%1 is installed for nvcc alone.</source>
        <translation>%1 se instala solo para nvcc.</translation>
    </message>
    <message>
        <source>nvcc is set to accept it, as you asked. NVIDIA warns that this can give wrong results.</source>
        <translation>nvcc se configura para aceptarlo, como pidió. NVIDIA advierte de que puede dar resultados erróneos.</translation>
    </message>
    <message>
        <source>conda-forge, which has one, cannot be reached.</source>
        <translation>conda-forge tiene uno, pero no se puede acceder.</translation>
    </message>
    <message>
        <source>Install g++ %1 and run the wizard again. Leave the default compiler as it is, as kernel modules need it.</source>
        <translation>Instale g++ %1 y vuelva a ejecutar el asistente. Deje el compilador predeterminado como está, pues los módulos del núcleo lo necesitan.</translation>
    </message>
    <message>
        <source>The build is planned only because you asked for it. A container with an older system has a better chance.</source>
        <translation>La compilación se planifica solo porque usted la pidió. Un contenedor con un sistema más antiguo tiene más posibilidades.</translation>
    </message>
    <message>
        <source>The %1 was left out, as it is reserved for a virtual machine.</source>
        <translation>La %1 se dejó fuera, porque está reservada para una máquina virtual.</translation>
    </message>
    <message>
        <source>The %1 was left out, as driver %2 runs another GPU and ignores this one.</source>
        <translation>La %1 se dejó fuera, porque el controlador %2 maneja otra GPU e ignora esta.</translation>
    </message>
    <message>
        <source>The framework that uses cuDNN %1 from %2 may load parts of a system-wide cuDNN %3 and fail.</source>
        <translation>El framework que usa cuDNN %1 de %2 podría cargar partes de un cuDNN %3 de todo el sistema y fallar.</translation>
    </message>
    <message>
        <source>%1 in %2 works now, and would not with driver %3.</source>
        <translation>%1 en %2 funciona ahora, y no lo haría con el controlador %3.</translation>
    </message>
    <message>
        <source>%1 in %2 works with the cuDNN %3 in %4, and would not with %5.</source>
        <translation>%1 en %2 funciona con el cuDNN %3 de %4, y no lo haría con %5.</translation>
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
        <source>%1 has another checksum than the file that NVIDIA published. It is damaged, or has been changed.</source>
        <translation>%1 tiene otra suma de comprobación que el archivo publicado por NVIDIA. Está dañado o se ha modificado.</translation>
    </message>
    <message>
        <source>The wizard knows no checksum for %1, so it cannot tell that this is NVIDIA&apos;s file.</source>
        <translation>El asistente no conoce ninguna suma de comprobación de %1, así que no puede saber si es el archivo de NVIDIA.</translation>
    </message>
    <message>
        <source>The wizard adds no driver: there is no NVIDIA GPU for it, and building programs needs none.</source>
        <translation>El asistente no añade ningún controlador: no hay una GPU de NVIDIA para él, y para compilar programas no hace falta.</translation>
    </message>
    <message>
        <source>The wizard adds no driver.</source>
        <translation>El asistente no añade ningún controlador.</translation>
    </message>
    <message>
        <source>Driver %1 is too old for %2, which needs %3.</source>
        <translation>El controlador %1 es demasiado antiguo para %2, que necesita el %3.</translation>
    </message>
    <message>
        <source>The %1 works now, and the new driver does not support it.</source>
        <translation>La %1 funciona ahora, y el nuevo controlador no la admite.</translation>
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
        <source>Give Bazel the archive that fails its checksum when it comes from its usual address</source>
        <translation>Dar a Bazel el archivo cuya suma de comprobación falla desde su dirección habitual</translation>
    </message>
    <message>
        <source>Clear its libraries&apos; request for an executable stack, which glibc 2.41 and later refuse</source>
        <translation>Quitar de sus bibliotecas la petición de pila ejecutable, que glibc 2.41 y posteriores rechazan</translation>
    </message>
    <message>
        <source>It belongs to the platform: to Windows, a host, or DGX OS.</source>
        <translation>Pertenece a la plataforma: a Windows, a un anfitrión o a DGX OS.</translation>
    </message>
    <message>
        <source>Delete the files that point %1 at its compiler</source>
        <translation>Borrar los archivos que dirigen %1 a su compilador</translation>
    </message>
    <message>
        <source>Write %1</source>
        <translation>Escribir %1</translation>
    </message>
    <message>
        <source>Give NVIDIA&apos;s nvcc another name</source>
        <translation>Dar otro nombre al nvcc de NVIDIA</translation>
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
        <source>Have it find the system&apos;s libraries too, and keep its own path out of programs</source>
        <translation>Hacer que encuentre también las bibliotecas del sistema, y que no deje su ruta en los programas</translation>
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
        <source>The wizard knows no checksum for %1, so it does not run it.</source>
        <translation>El asistente no conoce ninguna suma de comprobación de %1, así que no lo ejecuta.</translation>
    </message>
    <message>
        <source>%1 is installed, but its environment is broken.</source>
        <translation>%1 está instalado, pero su entorno está roto.</translation>
    </message>
    <message>
        <source>It needs a compiler and a GPU that work.</source>
        <translation>Necesita un compilador y una GPU que funcionen.</translation>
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
        <source>Use it in that virtual machine. To have it back, remove the vfio-pci setting, run &quot;%1&quot;, and restart.</source>
        <translation>Úsela en esa máquina virtual. Para recuperarla, quite el ajuste de vfio-pci, ejecute «%1» y reinicie.</translation>
    </message>
    <message>
        <source>Nothing, if you compute on the other GPU. To see what would suit all of them, run: cuda-wizard recommend --gpu all</source>
        <translation>Nada, si calcula con la otra GPU. Para ver qué serviría para todas, ejecute: cuda-wizard recommend --gpu all</translation>
    </message>
    <message>
        <source>Once nothing else is found wrong with NVIDIA&apos;s module, run &quot;%1&quot;, and restart.</source>
        <translation>Cuando no quede nada más mal en el módulo de NVIDIA, ejecute «%1» y reinicie.</translation>
    </message>
    <message>
        <source>It is blocked already, so restart. If it comes back, the initramfs is stale: run &quot;%1&quot;, and restart again.</source>
        <translation>Ya está bloqueado, así que reinicie. Si vuelve, el initramfs está desfasado: ejecute «%1» y reinicie otra vez.</translation>
    </message>
    <message>
        <source>Run &quot;%1&quot;, and restart. The program that has switched it off would undo an edit of that file.</source>
        <translation>Ejecute «%1» y reinicie. El programa que la apagó desharía un cambio en ese archivo.</translation>
    </message>
    <message>
        <source>Take %1 off the kernel&apos;s command line, in the boot loader&apos;s settings, and restart.</source>
        <translation>Quite %1 de la línea de órdenes del núcleo, en los ajustes del gestor de arranque, y reinicie.</translation>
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
        <source>It was built for CUDA %1, and the PyTorch there for %2. Get the same version of it for that one: %3</source>
        <translation>Se compiló para CUDA %1, y el PyTorch de allí para %2. Obtenga la misma versión para este último: %3</translation>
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
        <source>%1 in %2 opens %3 by name, and would not find it. It may fail, or fall back to the CPU.</source>
        <translation>%1 en %2 abre %3 por su nombre, y no lo encontraría. Puede fallar, o recurrir a la CPU.</translation>
    </message>
    <message>
        <source>%1 asks for %2.</source>
        <translation>%1 pide %2.</translation>
    </message>
    <message>
        <source>%1 is of another major version, and cannot stand in.</source>
        <translation>%1 es de otra versión principal, y no puede sustituirlo.</translation>
    </message>
    <message>
        <source>%1 lies where it does not look.</source>
        <translation>%1 está donde no busca.</translation>
    </message>
    <message>
        <source>%1 in %2 asks for an executable stack, which glibc %3 refuses. Importing it fails with &quot;cannot enable executable stack&quot;.</source>
        <translation>%1 en %2 pide una pila ejecutable, que glibc %3 rechaza. Importarlo falla con &quot;cannot enable executable stack&quot;.</translation>
    </message>
    <message>
        <source>It does not need one. To clear the request, run: %1</source>
        <translation>No la necesita. Para quitar la petición, ejecute: %1</translation>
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
        <source>The copy on the disk is that of neither.</source>
        <translation>La copia del disco no es de ninguno de los dos.</translation>
    </message>
    <message>
        <source>The copy on the disk is that of %1.</source>
        <translation>La copia del disco es la de %1.</translation>
    </message>
    <message>
        <source>%1 is left from an earlier driver. A newer file hides it.</source>
        <translation>%1 queda de un controlador anterior. Un archivo más reciente lo oculta.</translation>
    </message>
    <message>
        <source>%1 names files of an earlier driver, so no container that asks for the GPU through CDI starts.</source>
        <translation>%1 nombra archivos de un controlador anterior, así que no arranca ningún contenedor que pida la GPU por CDI.</translation>
    </message>
    <message>
        <source>If it comes back, run &quot;sudo nvidia-bug-report.sh&quot; and send its file to the GPU&apos;s maker.</source>
        <translation>Si vuelve a ocurrir, ejecute «sudo nvidia-bug-report.sh» y envíe su archivo al fabricante de la GPU.</translation>
    </message>
    <message>
        <source>Switch the machine off and on again.</source>
        <translation>Apague el equipo y vuelva a encenderlo.</translation>
    </message>
    <message>
        <source>The GPU lacks power, so the driver does not start it.</source>
        <translation>A la GPU le falta alimentación, así que el controlador no la inicia.</translation>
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
        <source>The GPU&apos;s memory has had an error that could not be corrected, so results may have been wrong.</source>
        <translation>La memoria de la GPU ha tenido un error incorregible, así que puede haber habido resultados erróneos.</translation>
    </message>
    <message>
        <source>The GPU&apos;s firmware has stopped answering.</source>
        <translation>El firmware de la GPU ha dejado de responder.</translation>
    </message>
    <message>
        <source>The GPU is a virtual one, which an ordinary driver does not run.</source>
        <translation>La GPU es virtual, y un controlador normal no la maneja.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s module needs the kernel&apos;s drm module, which this small kernel has in another package.</source>
        <translation>El módulo de NVIDIA necesita el módulo drm del núcleo, que este núcleo reducido tiene en otro paquete.</translation>
    </message>
    <message>
        <source>The kernel has refused a module for its signature, and NVIDIA&apos;s is not loaded.</source>
        <translation>El núcleo ha rechazado un módulo por su firma, y el de NVIDIA no está cargado.</translation>
    </message>
    <message>
        <source>Another driver had taken the GPU when NVIDIA&apos;s was loaded.</source>
        <translation>Otro controlador ya había tomado la GPU cuando se cargó el de NVIDIA.</translation>
    </message>
    <message>
        <source>&quot;lspci -k -d 10de:&quot; names it. Block that one, run &quot;%1&quot;, and restart.</source>
        <translation>«lspci -k -d 10de:» lo nombra. Bloquéelo, ejecute «%1» y reinicie.</translation>
    </message>
    <message>
        <source>The driver is loaded, and has failed to start the GPU.</source>
        <translation>El controlador está cargado, y no ha podido iniciar la GPU.</translation>
    </message>
    <message>
        <source>What the kernel&apos;s log says: only root can read it. Run: sudo dmesg | grep NVRM</source>
        <translation>Lo que dice el registro del núcleo: solo root puede leerlo. Ejecute: sudo dmesg | grep NVRM</translation>
    </message>
    <message>
        <source>HMM has been switched off for nvidia-uvm, but the module in the kernel still uses it.</source>
        <translation>HMM se ha desactivado para nvidia-uvm, pero el módulo del núcleo aún lo usa.</translation>
    </message>
    <message>
        <source>CUDA does not start, though nvidia-smi works. With some kernels, nvidia-uvm fails so when it sets up HMM, which few programs use.</source>
        <translation>CUDA no arranca, aunque nvidia-smi funciona. Con algunos núcleos, nvidia-uvm falla así al preparar HMM, que pocos programas usan.</translation>
    </message>
    <message>
        <source>Restart, if you have not since it was installed. Otherwise &quot;sudo modprobe nvidia&quot; and &quot;sudo dmesg&quot; say why.</source>
        <translation>Reinicie, si no lo ha hecho desde que se instaló. Si no, «sudo modprobe nvidia» y «sudo dmesg» dicen por qué.</translation>
    </message>
    <message>
        <source>The nvcc in %1 takes gcc %2 at most, and has been set to accept any. NVIDIA warns that this can give wrong results.</source>
        <translation>El nvcc de %1 admite gcc %2 como máximo, y se ha configurado para aceptar cualquiera. NVIDIA advierte de que puede dar resultados erróneos.</translation>
    </message>
    <message>
        <source>The maths headers in %1 clash with this system&apos;s, so nvcc cannot compile. Prebuilt programs still run.</source>
        <translation>Las cabeceras matemáticas de %1 chocan con las de este sistema, así que nvcc no puede compilar. Los programas ya compilados siguen funcionando.</translation>
    </message>
    <message>
        <source>%1 finds only %2 of the %3 GPUs. To leave one out, name the others in CUDA_VISIBLE_DEVICES.</source>
        <translation>%1 solo encuentra %2 de las %3 GPU. Para dejar una fuera, nombre las demás en CUDA_VISIBLE_DEVICES.</translation>
    </message>
    <message>
        <source>cuDNN needs cuBLASLt, and has not loaded %1. It comes with cuBLAS, in the toolkit or as the wheel nvidia-cublas.</source>
        <translation>cuDNN necesita cuBLASLt, y no ha cargado %1. Viene con cuBLAS, en el toolkit o como el wheel nvidia-cublas.</translation>
    </message>
    <message>
        <source>%1: the driver was still compiling cuDNN&apos;s PTX, and was stopped. This cuDNN has no machine code for the GPU, so take a newer one.</source>
        <translation>%1: el controlador seguía compilando el PTX de cuDNN, y se detuvo. Este cuDNN no tiene código máquina para la GPU, así que use uno más reciente.</translation>
    </message>
    <message>
        <source>Its kernel</source>
        <translation>Su kernel</translation>
    </message>
    <message>
        <source>Too little was timed to judge the speed of the %1.</source>
        <translation>Se midió demasiado poco para juzgar la velocidad de la %1.</translation>
    </message>
    <message>
        <source>None is installed, so there is no benchmark.</source>
        <translation>No hay ninguno instalado, así que no hay prueba de rendimiento.</translation>
    </message>
    <message>
        <source>%1 It was built for CUDA %2, so it is of no use with this toolkit.</source>
        <translation>%1 Se compiló para CUDA %2, así que no sirve con este toolkit.</translation>
    </message>
    <message>
        <source>uninstall takes --cuda VERSION, which goes with its libraries, --cudnn VERSION, --with NAME, --for FRAMEWORK, --route conda or --driver, or else --all.</source>
        <translation>uninstall admite --cuda VERSION, que se quita con sus bibliotecas, --cudnn VERSION, --with NAME, --for FRAMEWORK, --route conda o --driver, o bien --all.</translation>
    </message>
    <message>
        <source>The wizard can fix some of this: cuda-wizard doctor --fix</source>
        <translation>El asistente puede corregir parte de esto: cuda-wizard doctor --fix</translation>
    </message>
    <message>
        <source>The toolkit and its libraries.</source>
        <translation>El toolkit y sus bibliotecas.</translation>
    </message>
    <message>
        <source>Fix what can safely be fixed.</source>
        <translation>Corregir lo que se pueda corregir sin riesgo.</translation>
    </message>
    <message>
        <source>List the driver, toolkits, libraries and frameworks, with how they got here and their upgrades.</source>
        <translation>Listar el controlador, los toolkits, las bibliotecas y los frameworks, con su origen y sus actualizaciones.</translation>
    </message>
    <message>
        <source>Remove --cuda VERSION with its libraries, --cudnn VERSION, --with NAME, --for FRAMEWORK, the --driver, or --all.</source>
        <translation>Quitar --cuda VERSION con sus bibliotecas, --cudnn VERSION, --with NAME, --for FRAMEWORK, el --driver o --all.</translation>
    </message>
    <message>
        <source>Fix &quot;libcuda.so.1 is not a symbolic link&quot; in WSL2.</source>
        <translation>Corregir «libcuda.so.1 is not a symbolic link» en WSL2.</translation>
    </message>
    <message>
        <source>Another library for the toolkit: %1. It may have =VERSION, and can be given for each.</source>
        <translation>Otra biblioteca para el toolkit: %1. Puede llevar =VERSION y se puede indicar una vez por biblioteca.</translation>
    </message>
    <message>
        <source>--driver goes with none of --prefix, --cudnn and --with.</source>
        <translation>--driver no admite --prefix, --cudnn ni --with.</translation>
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
        <source>The driver is installed, and its module is there for the next boot. It is loaded when the machine restarts.</source>
        <translation>El controlador está instalado y su módulo está listo para el próximo arranque. Se carga al reiniciar el equipo.</translation>
    </message>
    <message>
        <source>The wizard knows %1 only for %2 processors, and this machine is %3.</source>
        <translation>El asistente solo conoce %1 para procesadores %2, y este equipo es %3.</translation>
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
        <source>%1 goes into a toolkit, and this set has none. Choose another route.</source>
        <translation>%1 va dentro de un toolkit, y esta combinación no tiene ninguno. Elija otra vía.</translation>
    </message>
    <message>
        <source>No %1 for CUDA %2 is known.</source>
        <translation>No se conoce ningún %1 para CUDA %2.</translation>
    </message>
    <message>
        <source>%1 for CUDA %2 has no code for the %3.</source>
        <translation>%1 para CUDA %2 no tiene código para la %3.</translation>
    </message>
    <message>
        <source>The wizard installs drivers only on %1. Here, take the one from your distribution.</source>
        <translation>El asistente solo instala controladores en %1. Aquí, use el de su distribución.</translation>
    </message>
    <message>
        <source>CUDA %1 is the newest that has a fitting %2.</source>
        <translation>CUDA %1 es el más reciente que tiene un %2 adecuado.</translation>
    </message>
    <message>
        <source>%1 stays: it is already in that toolkit, and it fits.</source>
        <translation>%1 se queda: ya está en ese toolkit y encaja.</translation>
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
        <source>%1 is the release for the version that you asked for.</source>
        <translation>%1 es la publicación de la versión que ha pedido.</translation>
    </message>
    <message>
        <source>%1 is the last that has code for the %2.</source>
        <translation>%1 es el último que tiene código para la %2.</translation>
    </message>
    <message>
        <source>%1 is the newest that does not disturb the frameworks that are installed.</source>
        <translation>%1 es el más reciente que no afecta a los frameworks instalados.</translation>
    </message>
    <message>
        <source>%1 is the newest on offer that %2 can load.</source>
        <translation>%1 es el más reciente disponible que %2 puede cargar.</translation>
    </message>
    <message>
        <source>%1 is the newest on offer for CUDA %2.</source>
        <translation>%1 es el más reciente disponible para CUDA %2.</translation>
    </message>
    <message>
        <source>No %1 that fits this set can be had, so it stays only in the toolkit that has it now.</source>
        <translation>No hay ningún %1 disponible que encaje en esta combinación, así que solo queda en el toolkit que lo tiene ahora.</translation>
    </message>
    <message>
        <source>one of %1 with an optional =VERSION</source>
        <translation>uno de %1, con =VERSION opcional</translation>
    </message>
    <message>
        <source>This wizard knows the releases up to %1, so newer versions may exist. A newer wizard would know them.</source>
        <translation>Este asistente conoce las publicaciones hasta el %1, así que puede haber versiones más recientes. Un asistente más nuevo las conocería.</translation>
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
        <source>GPU work fails on this machine. Fix the first error first.</source>
        <translation>El trabajo con la GPU falla en este equipo. Corrija primero el primer error.</translation>
    </message>
    <message>
        <source>It has a sparse file. Pack it again without tar&apos;s option --sparse.</source>
        <translation>Contiene un archivo disperso. Empaquételo de nuevo sin la opción --sparse de tar.</translation>
    </message>
    <message>
        <source>Its format is %1. The wizard reads tar archives, also those that xz or gzip has compressed.</source>
        <translation>Su formato es %1. El asistente lee archivos tar, también los comprimidos con xz o gzip.</translation>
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
        <source>For undo, the %1 that is replaced is kept in %2.</source>
        <translation>Para poder deshacer, el %1 sustituido se guarda en %2.</translation>
    </message>
    <message>
        <source>Delete the %1 that is there, so that no part of it can be loaded</source>
        <translation>Borrar el %1 existente, para que no se pueda cargar ninguna parte de él</translation>
    </message>
    <message>
        <source>Keep only the libraries for this version of CUDA</source>
        <translation>Conservar solo las bibliotecas para esta versión de CUDA</translation>
    </message>
    <message>
        <source>These have changed since, and the earlier version would be mixed with them:</source>
        <translation>Estos han cambiado desde entonces, y la versión anterior se mezclaría con ellos:</translation>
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
        <source>All that a project&apos;s files ask for.</source>
        <translation>Todo lo que piden los archivos de un proyecto.</translation>
    </message>
    <message>
        <source>What it is for: development (the default), or one of %1. It may have =VERSION, and several share one environment.</source>
        <translation>Para qué es: development (predeterminado) o uno de %1. Admite =VERSION, y varios comparten un entorno.</translation>
    </message>
    <message>
        <source>A project&apos;s folder, or one of its files, that says what it needs.</source>
        <translation>La carpeta de un proyecto, o uno de sus archivos, que indica lo que necesita.</translation>
    </message>
    <message>
        <source>The Python of a new environment, such as 3.12.</source>
        <translation>El Python de un entorno nuevo, como 3.12.</translation>
    </message>
    <message>
        <source>Register the environment as a Jupyter kernel.</source>
        <translation>Registrar el entorno como kernel de Jupyter.</translation>
    </message>
    <message>
        <source>An index that stands in for the framework&apos;s own. {variant} in it becomes a name such as cu126.</source>
        <translation>Un índice que sustituye al propio del framework. {variant} se convierte en un nombre como cu126.</translation>
    </message>
    <message>
        <source>A channel that stands in for conda-forge.</source>
        <translation>Un canal que sustituye a conda-forge.</translation>
    </message>
    <message>
        <source>Further lines: %1. --json lists them all.</source>
        <translation>Más líneas: %1. --json las muestra todas.</translation>
    </message>
    <message>
        <source>What the project asks for</source>
        <translation>Lo que pide el proyecto</translation>
    </message>
    <message>
        <source>Passed over</source>
        <translation>Omitido</translation>
    </message>
    <message>
        <source>--python-version, --package and --kernel need an environment. Name what it is for with --for or --project.</source>
        <translation>--python-version, --package y --kernel necesitan un entorno. Indique para qué es con --for o --project.</translation>
    </message>
    <message>
        <source>a version such as 3.12, and no --python beside it</source>
        <translation>una versión como 3.12, y sin --python a la vez</translation>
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
        <source>The project cannot run on this machine as its files have it.</source>
        <translation>Tal como lo definen sus archivos, el proyecto no puede ejecutarse en este equipo.</translation>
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
        <source>These came from no index of wheels, so they are not carried over from the old environment: %1</source>
        <translation>Estos no proceden de ningún índice de wheels, así que no se trasladan del entorno anterior: %1</translation>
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
        <source>%1 needs cuDNN %2, which %3 does not bring.</source>
        <translation>%1 necesita cuDNN %2, que %3 no incluye.</translation>
    </message>
    <message>
        <source>%1 needs Python %2 to %3, and this set has %4.</source>
        <translation>%1 necesita Python %2 a %3, y esta combinación tiene %4.</translation>
    </message>
    <message>
        <source>The project needs %1.</source>
        <translation>El proyecto necesita %1.</translation>
    </message>
    <message>
        <source>This line leads to CUDA %1.</source>
        <translation>Esta línea lleva a CUDA %1.</translation>
    </message>
    <message>
        <source>The image does not decide, because the packages bring their own CUDA.</source>
        <translation>La imagen no decide, porque los paquetes traen su propio CUDA.</translation>
    </message>
    <message>
        <source>This compiles CUDA code, so the project needs nvcc.</source>
        <translation>Esto compila código CUDA, así que el proyecto necesita nvcc.</translation>
    </message>
    <message>
        <source>This set has %1, which is not what the project asks for in %2</source>
        <translation>Esta combinación tiene %1, que no es lo que pide el proyecto en %2</translation>
    </message>
    <message>
        <source>The build for CUDA %1 is taken, as it suits this machine. The project asks for CUDA %2 in %3</source>
        <translation>Se toma la compilación para CUDA %1, porque se adapta a este equipo. El proyecto pide CUDA %2 en %3</translation>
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
        <source>%1 (%2) is the build of the version that was asked for that fits best.</source>
        <translation>%1 (%2) es la compilación más adecuada de la versión pedida.</translation>
    </message>
    <message>
        <source>It gets an environment of its own, with its own Python %1.</source>
        <translation>Recibe un entorno propio, con su propio Python %1.</translation>
    </message>
    <message>
        <source>%1 brings its own CUDA, so it needs nothing but the driver.</source>
        <translation>%1 trae su propio CUDA, así que solo necesita el controlador.</translation>
    </message>
    <message>
        <source>%1 is the newest allowed release that goes with %2 on this GPU.</source>
        <translation>%1 es la versión permitida más reciente que va con %2 en esta GPU.</translation>
    </message>
    <message>
        <source>Of the project&apos;s alternatives for the GPU, %1 is taken.</source>
        <translation>De las alternativas del proyecto para la GPU, se toma %1.</translation>
    </message>
    <message>
        <source>%1 has no wheel for %2, so it is compiled here. That can take hours.</source>
        <translation>%1 no tiene wheel para %2, así que se compila aquí. Puede tardar horas.</translation>
    </message>
    <message>
        <source>%1 would run on Python %2, which the project rules out in %3</source>
        <translation>%1 se ejecutaría con Python %2, que el proyecto descarta en %3</translation>
    </message>
    <message>
        <source>The wizard knows no release of %1 that fits the project&apos;s files, as in %2</source>
        <translation>El asistente no conoce ninguna versión de %1 que encaje con los archivos del proyecto, como en %2</translation>
    </message>
    <message>
        <source>No CUDA Toolkit is needed: NVIDIA&apos;s wheels bring the libraries of CUDA %1.</source>
        <translation>No hace falta el CUDA Toolkit: los wheels de NVIDIA traen las bibliotecas de CUDA %1.</translation>
    </message>
    <message>
        <source>CUDA %1 is added because %2 compiles kernels with nvcc.</source>
        <translation>Se añade CUDA %1 porque %2 compila kernels con nvcc.</translation>
    </message>
    <message>
        <source>To take that set, add: %1</source>
        <translation>Para tomar esa combinación, añada: %1</translation>
    </message>
    <message>
        <source>It holds no program.</source>
        <translation>No contiene ningún programa.</translation>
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
        <source>To have the driver&apos;s packages in it too, make the bundle on a machine or in a container that runs %1, and whose package sources have that driver.</source>
        <translation>Para incluir también los paquetes del controlador, cree el paquete sin conexión en un equipo o contenedor con %1 cuyas fuentes de paquetes tengan ese controlador.</translation>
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
        <source>Have uv heed those versions while the environment is active</source>
        <translation>Hacer que uv respete esas versiones mientras el entorno esté activo</translation>
    </message>
    <message>
        <source>Keep a later pip install from replacing the build for CUDA</source>
        <translation>Impedir que un pip install posterior sustituya la compilación para CUDA</translation>
    </message>
    <message>
        <source>Have its pip heed those versions, and know the index</source>
        <translation>Hacer que su pip respete esas versiones y conozca el índice</translation>
    </message>
    <message>
        <source>Let its Python find the libraries of CUDA without being activated</source>
        <translation>Permitir que su Python encuentre las bibliotecas de CUDA sin activarlo</translation>
    </message>
    <message>
        <source>Describe it as a Jupyter kernel</source>
        <translation>Describirlo como kernel de Jupyter</translation>
    </message>
    <message>
        <source>Create the folder of your Jupyter kernels</source>
        <translation>Crear la carpeta de sus kernels de Jupyter</translation>
    </message>
    <message>
        <source>Let Jupyter find it</source>
        <translation>Permitir que Jupyter lo encuentre</translation>
    </message>
    <message>
        <source>This needs micromamba, mamba or conda. None of them was found, and micromamba cannot be fetched.</source>
        <translation>Esto necesita micromamba, mamba o conda. No se encontró ninguno, y no se puede descargar micromamba.</translation>
    </message>
    <message>
        <source>The project has packages taken from %1. Go on only if you trust it. It is named in %2</source>
        <translation>El proyecto hace tomar paquetes de %1. Continúe solo si confía en esa fuente. Se nombra en %2</translation>
    </message>
    <message>
        <source>Make the environment from conda-forge</source>
        <translation>Crear el entorno desde conda-forge</translation>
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
        <source>A copy of %1 is built, which runs its code as you. It is named in %2</source>
        <translation>Se compila una copia de %1, lo que ejecuta su código con su usuario. Se nombra en %2</translation>
    </message>
    <message>
        <source>A package is taken from the address in %1</source>
        <translation>Se toma un paquete de la dirección indicada en %1</translation>
    </message>
    <message>
        <source>A package is fetched and built, which runs its code as you, from the address in %1</source>
        <translation>Se descarga y compila un paquete, lo que ejecuta su código con su usuario, desde la dirección indicada en %1</translation>
    </message>
    <message>
        <source>Write down which versions may be installed</source>
        <translation>Anotar qué versiones se pueden instalar</translation>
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
        <source>Copy %1, so that its build leaves the project as it is</source>
        <translation>Copiar %1, para que su compilación deje el proyecto como está</translation>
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
        <source>Give root a copy of its own of the bundle&apos;s packages</source>
        <translation>Dar a root una copia propia de los paquetes del paquete sin conexión</translation>
    </message>
    <message>
        <source>Take its kernel out of Jupyter</source>
        <translation>Quitar su kernel de Jupyter</translation>
    </message>
    <message>
        <source>This file has no list of dependencies.</source>
        <translation>Este archivo no tiene lista de dependencias.</translation>
    </message>
    <message>
        <source>An ARG of this image has no default, so the image is passed over.</source>
        <translation>Un ARG de esta imagen no tiene valor predeterminado, así que se omite la imagen.</translation>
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
        <source>This line is not understood, so it is passed over.</source>
        <translation>Esta línea no se entiende, así que se omite.</translation>
    </message>
    <message>
        <source>It is no file that you can read.</source>
        <translation>No es un archivo que usted pueda leer.</translation>
    </message>
    <message>
        <source>The project has more than %1 such files.</source>
        <translation>El proyecto tiene más de %1 archivos de este tipo.</translation>
    </message>
    <message>
        <source>The wizard runs no code of a project, so it cannot read this file.</source>
        <translation>El asistente no ejecuta código de un proyecto, así que no puede leer este archivo.</translation>
    </message>
    <message>
        <source>This line is passed over, because %1 decides.</source>
        <translation>Esta línea se omite, porque decide %1.</translation>
    </message>
    <message>
        <source>%1 has no file that says what it needs.</source>
        <translation>%1 no tiene ningún archivo que indique lo que necesita.</translation>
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
        <source>The project has no such file, so this line is passed over.</source>
        <translation>El proyecto no tiene ese archivo, así que se omite esta línea.</translation>
    </message>
    <message>
        <source>The wizard does not use this option.</source>
        <translation>El asistente no usa esta opción.</translation>
    </message>
    <message>
        <source>The project itself is not installed, as that writes into its folder. Run it from there.</source>
        <translation>El proyecto en sí no se instala, porque eso escribe en su carpeta. Ejecútelo desde allí.</translation>
    </message>
    <message>
        <source>It has no wheel for %1.</source>
        <translation>No tiene ningún wheel para %1.</translation>
    </message>
    <message>
        <source>No set of wheels fits together.</source>
        <translation>Ningún conjunto de wheels es compatible entre sí.</translation>
    </message>
    <message>
        <source>The index of wheels cannot be asked.</source>
        <translation>No se puede consultar el índice de wheels.</translation>
    </message>
    <message>
        <source>The wizard knows no uv for this processor.</source>
        <translation>El asistente no conoce ningún uv para este procesador.</translation>
    </message>
    <message>
        <source>%1 is left out, because the index has none that fits this set.</source>
        <translation>Se omite %1, porque el índice no tiene ninguna versión que encaje con esta combinación.</translation>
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
        <source>These have no wheel for this Python, so they are built, which runs their code as you: %1</source>
        <translation>Estos no tienen wheel para este Python, así que se compilan, lo que ejecuta su código con su usuario: %1</translation>
    </message>
    <message>
        <source>The index gives no checksum for these, so it is checked only that they are whole: %1</source>
        <translation>El índice no da suma de comprobación para estos, así que solo se comprueba que estén completos: %1</translation>
    </message>
    <message>
        <source>uv cannot be had, so pip installs. That is slower, and the wheels are not listed beforehand.</source>
        <translation>No se puede obtener uv, así que instala pip. Es más lento, y los wheels no se enumeran de antemano.</translation>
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
        <source>Verified: what is in the environment computed on the GPU, and its result agrees with the CPU&apos;s.</source>
        <translation>Verificado: lo que hay en el entorno calculó en la GPU, y su resultado coincide con el de la CPU.</translation>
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
        <source>With uninstall, --python names an environment that the wizard has made.</source>
        <translation>Con uninstall, --python indica un entorno que haya creado el asistente.</translation>
    </message>
    <message>
        <source>Another package for the environment, such as pandas or numpy&lt;2. It can be given for each.</source>
        <translation>Otro paquete para el entorno, como pandas o numpy&lt;2. Se puede repetir para cada uno.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s libraries come in the versions that %1 needs, whatever this line and its like say.</source>
        <translation>Las bibliotecas de NVIDIA vienen en las versiones que necesita %1, digan lo que digan esta línea y otras similares.</translation>
    </message>
    <message>
        <source>Commands are shown and logged, so a password or token is left out. Put it into ~/.netrc. It is in %1</source>
        <translation>Los comandos se muestran y se registran, así que se omite una contraseña o un token. Póngalo en ~/.netrc. Está en %1</translation>
    </message>
    <message>
        <source>No wheel of %1 in the index has a checksum that the project names.</source>
        <translation>Ningún wheel de %1 del índice tiene una suma de comprobación que nombre el proyecto.</translation>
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
        <translation type="unfinished">De paquetes</translation>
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
        <translation type="unfinished">Descargando</translation>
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
        <translation type="unfinished">%1%</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation type="unfinished">&amp;Reanudar</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation type="unfinished">&amp;Pausar</translation>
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
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to do: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <translation type="unfinished">Detalles</translation>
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
        <translation type="unfinished">&amp;Volver a comprobar</translation>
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
        <translation type="unfinished">Continúe para que la GPU calcule y se mida su velocidad.</translation>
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
        <translation type="unfinished">Consultando las versiones disponibles…</translation>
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
        <translation type="unfinished">Los pasos siguientes se ejecutan durante el próximo arranque, tras el cual el equipo se reinicia una vez más.</translation>
    </message>
    <message>
        <source>Files</source>
        <translation type="unfinished">Archivos</translation>
    </message>
    <message>
        <source>The files that are deleted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>undo: %1</source>
        <translation type="unfinished">para deshacer: %1</translation>
    </message>
    <message>
        <source>if it fails: %1</source>
        <translation type="unfinished">si falla: %1</translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <translation type="unfinished">Detalles</translation>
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
        <translation type="unfinished">&amp;Guardar informe…</translation>
    </message>
    <message>
        <source>To attach to a post. It has no user names, host names or passwords.</source>
        <translation type="unfinished">Para adjuntarlo a una publicación. No contiene nombres de usuario, nombres de equipo ni contraseñas.</translation>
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
        <translation>Ejecutar como root</translation>
    </message>
    <message>
        <source>The password goes to sudo, for the commands on this page, and is not kept.</source>
        <translation>La contraseña se pasa a sudo, para los comandos de esta página, y no se guarda.</translation>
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
        <translation type="unfinished">Script completo</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished">&amp;Copiar</translation>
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
        <translation type="unfinished">Guardar para &amp;Windows…</translation>
    </message>
    <message>
        <source>Or repair it in Windows</source>
        <translation type="unfinished">O repárelo en Windows</translation>
    </message>
    <message>
        <source>Run the script as an administrator. It replaces two copies of libcuda by links, keeps the originals, and shuts WSL down. Installing the Windows driver again reverts it.</source>
        <translation type="unfinished">Ejecute el script como administrador. Reemplaza dos copias de libcuda por enlaces, conserva los originales y apaga WSL. Reinstalar el controlador de Windows lo revierte.</translation>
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
        <source>Remove the cause and try again. The full log is %1.</source>
        <translation>Corrija la causa y vuelva a intentarlo. El registro completo está en %1.</translation>
    </message>
    <message>
        <source>Nothing was changed, because the system is no longer as the plan expects.</source>
        <translation>No se cambió nada, porque el sistema ya no está como prevé el plan.</translation>
    </message>
    <message>
        <source>Once that is put right, start again to get a new plan.</source>
        <translation>Una vez corregido, empiece de nuevo para obtener otro plan.</translation>
    </message>
    <message>
        <source>The run could not start, and nothing was changed.</source>
        <translation>La ejecución no pudo comenzar, y no se cambió nada.</translation>
    </message>
    <message>
        <source>The run went to its end, but a step that cannot be undone failed.</source>
        <translation>La ejecución llegó al final, pero falló un paso que no se puede deshacer.</translation>
    </message>
    <message>
        <source>The run stopped part of the way.</source>
        <translation>La ejecución se detuvo a medias.</translation>
    </message>
    <message>
        <source>Remove the cause, then start the wizard again, or run: %1
To give the run up and leave things as they are, delete %2.</source>
        <translation>Corrija la causa y vuelva a iniciar el asistente, o ejecute: %1
Para abandonar la ejecución y dejar todo como está, borre %2.</translation>
    </message>
    <message>
        <source>Programs are using the GPU, or files that would be removed or replaced.</source>
        <translation>Hay programas usando la GPU, o archivos que se eliminarían o sustituirían.</translation>
    </message>
    <message>
        <source>The undo stopped part of the way. Its backups are kept.</source>
        <translation>La operación de deshacer se detuvo a medias. Sus copias de seguridad se conservan.</translation>
    </message>
    <message>
        <source>Remove the cause, and undo again. The full log is %1.</source>
        <translation>Corrija la causa y vuelva a deshacer. El registro completo es %1.</translation>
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
        <translation type="unfinished">El registro completo está en %1.</translation>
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
        <translation type="unfinished">Este equipo</translation>
    </message>
    <message>
        <source>Looking at this machine…</source>
        <translation type="unfinished">Examinando este equipo…</translation>
    </message>
    <message>
        <source>No NVIDIA GPU found</source>
        <translation type="unfinished">No se encontró ninguna GPU de NVIDIA</translation>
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
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the project asks for</source>
        <translation type="unfinished">Lo que pide el proyecto</translation>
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
        <translation type="unfinished">&amp;Siguiente</translation>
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
        <translation type="unfinished">Idioma</translation>
    </message>
</context>
</TS>
