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
        <source>Nothing is left.</source>
        <translation>Es ist nichts übrig.</translation>
    </message>
    <message>
        <source>See what is installed with: cuda-wizard list</source>
        <translation>Was installiert ist, zeigt: cuda-wizard list</translation>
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
        <source>The newest PyTorch that fits this machine.</source>
        <translation>Das neueste PyTorch, das zu diesem Rechner passt.</translation>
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
        <source>Install TensorFlow from source, and keep its wheel. This takes hours.</source>
        <translation>TensorFlow aus dem Quellcode installieren und das Wheel aufbewahren. Das dauert Stunden.</translation>
    </message>
    <message>
        <source>Go back to the old toolkit after an upgrade.</source>
        <translation>Nach einem Upgrade zum alten Toolkit zurückkehren.</translation>
    </message>
    <message>
        <source>Check what was installed last, or the default toolkit.</source>
        <translation>Das zuletzt Installierte oder das Standard-Toolkit testen.</translation>
    </message>
    <message>
        <source>Find why the GPU does not work, and show which libraries are loaded.</source>
        <translation>Herausfinden, warum die GPU nicht funktioniert, und anzeigen, welche Bibliotheken geladen werden.</translation>
    </message>
    <message>
        <source>Print the lines that make a shell use a toolkit or an environment.</source>
        <translation>Die Zeilen ausgeben, mit denen eine Shell ein Toolkit oder eine Umgebung verwendet.</translation>
    </message>
    <message>
        <source>You see the commands first.</source>
        <translation>Sie sehen die Befehle vorher.</translation>
    </message>
    <message>
        <source>Keep at most 5 GB.</source>
        <translation>Höchstens 5 GB aufbewahren.</translation>
    </message>
    <message>
        <source>Print the manual page, for man.</source>
        <translation>Die Handbuchseite für man ausgeben.</translation>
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
        <source>The cuDNN version, or none.</source>
        <translation>Die cuDNN-Version oder none.</translation>
    </message>
    <message>
        <source>Where the toolkit comes from: archives (the default), packages, runfile or conda.</source>
        <translation>Woher das Toolkit kommt: archives (Standard), packages, runfile oder conda.</translation>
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
        <source>With doctor or verify: print a report to attach to a post, as markdown or json. With export: stack (the default), dockerfile or ansible.</source>
        <translation>Mit doctor oder verify: einen Bericht als Anhang für einen Beitrag ausgeben, als markdown oder json. Mit export: stack (Standard), dockerfile oder ansible.</translation>
    </message>
    <message>
        <source>With cache: delete the downloads.</source>
        <translation>Mit cache: die Downloads löschen.</translation>
    </message>
    <message>
        <source>Look at this folder as if it were /. Changes nothing.</source>
        <translation>Diesen Ordner untersuchen, als wäre er /. Ändert nichts.</translation>
    </message>
    <message>
        <source>Print one JSON object, on failure too.</source>
        <translation>Ein einzelnes JSON-Objekt ausgeben, auch bei Fehlern.</translation>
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
        <source>Only cache takes --clear and --limit.</source>
        <translation>--clear und --limit gibt es nur bei cache.</translation>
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
        <source>Only doctor, verify and export take --format.</source>
        <translation>--format gibt es nur bei doctor, verify und export.</translation>
    </message>
    <message>
        <source>Only plan and repair-wsl take --script.</source>
        <translation>--script gibt es nur bei plan und repair-wsl.</translation>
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
        <source>Driver %1 does not support the %2.</source>
        <translation>Treiber %1 unterstützt die %2 nicht.</translation>
    </message>
    <message>
        <source>The %1 needs the %2, which the installed driver does not have.</source>
        <translation>Die %1 braucht ein %2, das der installierte Treiber nicht hat.</translation>
    </message>
    <message>
        <source>%1 is built from source, as you asked.</source>
        <translation>%1 wird wie gewünscht aus dem Quellcode gebaut.</translation>
    </message>
    <message>
        <source>%1 (%2) is the newest build that fits.</source>
        <translation>%1 (%2) ist der neueste passende Build.</translation>
    </message>
    <message>
        <source>The %1 %2 in %3 is not used, and stays as it is.</source>
        <translation>%1 %2 in %3 wird nicht verwendet und bleibt unverändert.</translation>
    </message>
    <message>
        <source>It gets an environment of its own, and %1 stays as it is. The wheel is kept, so you can install it there too.</source>
        <translation>Es erhält eine eigene Umgebung, %1 bleibt unverändert. Das Wheel wird aufbewahrt, sodass Sie es auch dort installieren können.</translation>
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
        <source>CUDA %1 needs driver %2 or later, and the last driver for this hardware is %3.</source>
        <translation>CUDA %1 braucht Treiber %2 oder neuer, der letzte Treiber für diese Hardware ist aber %3.</translation>
    </message>
    <message>
        <source>%1 cannot be built for the %2.</source>
        <translation>%1 lässt sich nicht für die %2 bauen.</translation>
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
        <source>%1 needs cuDNN %2, or a later %3.x.</source>
        <translation>%1 braucht cuDNN %2 oder ein neueres %3.x.</translation>
    </message>
    <message>
        <source>In that environment, run: pip install &quot;%1==%2.*&quot;</source>
        <translation>Führen Sie in dieser Umgebung aus: pip install &quot;%1==%2.*&quot;</translation>
    </message>
    <message>
        <source>The server has no CUDA %1, which %2 needs.</source>
        <translation>Der Server hat kein CUDA %1, das von %2 benötigt wird.</translation>
    </message>
    <message>
        <source>The driver is left alone, as you asked.</source>
        <translation>Der Treiber bleibt wie gewünscht unverändert.</translation>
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
        <source>It is the last branch that supports the %1.</source>
        <translation>Es ist der letzte Zweig, der die %1 unterstützt.</translation>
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
        <source>CUDA %1 comes from your file.</source>
        <translation>CUDA %1 kommt aus Ihrer Datei.</translation>
    </message>
    <message>
        <source>It comes as the distribution&apos;s own package, %1.</source>
        <translation>Es kommt als distributionseigenes Paket %1.</translation>
    </message>
    <message>
        <source>It comes from NVIDIA&apos;s archives.</source>
        <translation>Es kommt aus den Archiven von NVIDIA.</translation>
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
        <source>Programs built with CUDA %1 will not run here until the driver is %2 or later.</source>
        <translation>Mit CUDA %1 gebaute Programme laufen hier erst mit Treiber %2 oder neuer.</translation>
    </message>
    <message>
        <source>Programs built with CUDA %1 in %2 will not run on driver %3.</source>
        <translation>Programme, die mit CUDA %1 in %2 gebaut wurden, laufen nicht mit Treiber %3.</translation>
    </message>
    <message>
        <source>WSL2 shows no NVIDIA GPU. If the computer has one, install NVIDIA&apos;s driver in Windows.</source>
        <translation>WSL2 zeigt keine NVIDIA-GPU. Falls der Rechner eine hat, installieren Sie den NVIDIA-Treiber in Windows.</translation>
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
        <source>Use another mirror, or another network.</source>
        <translation>Verwenden Sie einen anderen Spiegel oder ein anderes Netzwerk.</translation>
    </message>
    <message>
        <source>The server&apos;s certificate is not trusted: %1</source>
        <translation>Dem Zertifikat des Servers wird nicht vertraut: %1</translation>
    </message>
    <message>
        <source>Set %1_proxy to http://USER:PASSWORD@HOST:PORT. In the password, write @ as %2.</source>
        <translation>Setzen Sie %1_proxy auf http://USER:PASSWORD@HOST:PORT. Schreiben Sie @ im Passwort als %2.</translation>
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
        <source>Remove those other packages first, if you do not need them.</source>
        <translation>Entfernen Sie jene zuerst, falls Sie sie nicht brauchen.</translation>
    </message>
    <message>
        <source>It has an entry with the forbidden name %1.</source>
        <translation>Das Archiv hat einen Eintrag mit dem unzulässigen Namen %1.</translation>
    </message>
    <message>
        <source>There is no manifest in %1.</source>
        <translation>In %1 gibt es kein Manifest.</translation>
    </message>
    <message>
        <source>%1 cannot be used as an installer.</source>
        <translation>%1 ist nicht als Installer verwendbar.</translation>
    </message>
    <message>
        <source>%1 is a patch.</source>
        <translation>%1 ist ein Patch.</translation>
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
        <source>%1 cannot be unpacked.</source>
        <translation>%1 kann nicht entpackt werden.</translation>
    </message>
    <message>
        <source>It does not have everything in one top folder, as NVIDIA&apos;s archives do.</source>
        <translation>Anders als bei den Archiven von NVIDIA liegt nicht alles in einem einzigen obersten Ordner.</translation>
    </message>
    <message>
        <source>Driver %1.</source>
        <translation>Treiber %1.</translation>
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
        <source>Export a stack file, and have your own Dockerfile run: cuda-wizard install --stack FILE --yes --accept-licenses</source>
        <translation>Exportieren Sie eine Stack-Datei und lassen Sie Ihr eigenes Dockerfile dies ausführen: cuda-wizard install --stack FILE --yes --accept-licenses</translation>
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
        <source>It was written by a newer CUDA Wizard. Use that version, or a later one.</source>
        <translation>Die Datei wurde von einem neueren CUDA Wizard geschrieben. Verwenden Sie jene Version oder eine neuere.</translation>
    </message>
    <message>
        <source>There is no key &quot;%1&quot;. The keys are %2 and %3COMPONENT.</source>
        <translation>Den Schlüssel „%1“ gibt es nicht. Die Schlüssel sind %2 und %3COMPONENT.</translation>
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
        <source>%1 in %2 (%3). %4</source>
        <translation>%1 in %2 (%3). %4</translation>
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
        <source>Remove the driver&apos;s packages</source>
        <translation>Die Treiberpakete entfernen</translation>
    </message>
    <message>
        <source>Remove the earlier driver with its own uninstaller</source>
        <translation>Den bisherigen Treiber mit seinem eigenen Deinstallationsprogramm entfernen</translation>
    </message>
    <message>
        <source>Get the system ready for NVIDIA&apos;s installer</source>
        <translation>Das System für den NVIDIA-Installer vorbereiten</translation>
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
        <source>This machine has an NVSwitch. Install Fabric Manager of the driver&apos;s exact version afterwards.</source>
        <translation>Dieser Rechner hat einen NVSwitch. Installieren Sie anschließend Fabric Manager in genau der Version des Treibers.</translation>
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
        <source>Have the environment use the toolkit in %1</source>
        <translation>Die Umgebung das Toolkit in %1 verwenden lassen</translation>
    </message>
    <message>
        <source>Put one of them on the PATH, or choose another route.</source>
        <translation>Nehmen Sie eines davon in den PATH auf oder wählen Sie einen anderen Weg.</translation>
    </message>
    <message>
        <source>Get Python %1 from conda-forge, for this environment alone</source>
        <translation>Python %1 von conda-forge holen, nur für diese Umgebung</translation>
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
        <source>The wheel of an earlier build is in %1, so nothing is built. To build again, delete that folder.</source>
        <translation>In %1 liegt das Wheel eines früheren Builds, daher wird nichts gebaut. Um neu zu bauen, löschen Sie diesen Ordner.</translation>
    </message>
    <message>
        <source>The wheel is kept in %1.</source>
        <translation>Das Wheel wird in %1 aufbewahrt.</translation>
    </message>
    <message>
        <source>Install that wheel</source>
        <translation>Dieses Wheel installieren</translation>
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
        <source>List the packages that are in %1 now</source>
        <translation>Die Pakete auflisten, die jetzt in %1 sind</translation>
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
        <source>Check that copy</source>
        <translation>Diese Kopie prüfen</translation>
    </message>
    <message>
        <source>Copy the checked files of %1, so that root owns them</source>
        <translation>Die geprüften Dateien von %1 kopieren, sodass sie root gehören</translation>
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
        <source>%1 is in %2 with fewer components.</source>
        <translation>%1 ist in %2 mit weniger Komponenten installiert.</translation>
    </message>
    <message>
        <source>%1 is a toolkit itself.</source>
        <translation>%1 ist selbst ein Toolkit.</translation>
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
        <source>This plan installs no packages. The build needs git, pkg-config, zip, unzip, g++, patchelf, and the headers of zlib and Python.</source>
        <translation>Dieser Plan installiert keine Pakete. Der Build braucht git, pkg-config, zip, unzip, g++, patchelf sowie die Header von zlib und Python.</translation>
    </message>
    <message>
        <source>The toolkit is activated with the environment, and the machine&apos;s default stays as it is.</source>
        <translation>Das Toolkit wird mit der Umgebung aktiviert, der Standard des Rechners bleibt unverändert.</translation>
    </message>
    <message>
        <source>The samples will be in %1. Copy that folder to build them.</source>
        <translation>Die Beispiele werden in %1 liegen. Kopieren Sie diesen Ordner, um sie zu bauen.</translation>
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
        <source>The package manager will remove: %1</source>
        <translation>Die Paketverwaltung entfernt: %1</translation>
    </message>
    <message>
        <source>Trust NVIDIA&apos;s key for its repository</source>
        <translation>Dem Schlüssel von NVIDIA für dessen Repository vertrauen</translation>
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
        <source>Correct that line, use the mirror that the file was exported with, or export it again.</source>
        <translation>Korrigieren Sie diese Zeile, verwenden Sie den Spiegel, mit dem die Datei exportiert wurde, oder exportieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>The %1 in %2 is not the one that %3 pins.</source>
        <translation>%1 in %2 ist nicht das, was %3 fixiert.</translation>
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
        <source>CUDA Toolkit licence</source>
        <translation>Lizenz des CUDA Toolkits</translation>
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
        <source>Run the uninstaller that came with %1</source>
        <translation>Das mit %1 gelieferte Deinstallationsprogramm ausführen</translation>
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
        <source>Remove the packages, by their exact names</source>
        <translation>Die Pakete anhand ihrer genauen Namen entfernen</translation>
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
        <source>Delete the downloads, the package lists, unfinished builds and past benchmarks</source>
        <translation>Downloads, Paketlisten, unfertige Builds und frühere Benchmarks löschen</translation>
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
        <source>%1 stays, because it has been edited.</source>
        <translation>%1 bleibt, weil es bearbeitet wurde.</translation>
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
        <source>Move the headers and libraries of %1 into the toolkit</source>
        <translation>Die Header und Bibliotheken von %1 in das Toolkit verschieben</translation>
    </message>
    <message>
        <source>Remove the emptied folders</source>
        <translation>Die geleerten Ordner entfernen</translation>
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
        <source>Run NVIDIA&apos;s installer for the toolkit alone, without its driver</source>
        <translation>Den NVIDIA-Installer nur für das Toolkit ausführen, ohne dessen Treiber</translation>
    </message>
    <message>
        <source>Apply the patch %1</source>
        <translation>Den Patch %1 anwenden</translation>
    </message>
    <message>
        <source>Make its links relative</source>
        <translation>Dessen Links relativ machen</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s installer for CUDA %1 needs %2, which this system lacks.</source>
        <translation>Der NVIDIA-Installer für CUDA %1 braucht %2, was auf diesem System fehlt.</translation>
    </message>
    <message>
        <source>Put %1 in place</source>
        <translation>%1 an seinen Zielort bringen</translation>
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
        <source>cuDNN needs zlib, which this system lacks. Install it with the package manager.</source>
        <translation>cuDNN braucht zlib, das auf diesem System fehlt. Installieren Sie es über die Paketverwaltung.</translation>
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
        <source>The wizard cannot remove %1.</source>
        <translation>Der Assistent kann %1 nicht entfernen.</translation>
    </message>
    <message>
        <source>Nothing to remove</source>
        <translation>Nichts zu entfernen</translation>
    </message>
    <message>
        <source>Secure Boot has to be told to trust the module. A blue screen comes up before Linux starts: press a key, choose Enroll MOK, Continue and Yes, type the one-time password, and choose Reboot. Write the password down now.</source>
        <translation>Secure Boot muss angewiesen werden, dem Modul zu vertrauen. Vor dem Start von Linux erscheint ein blauer Bildschirm: Drücken Sie eine Taste, wählen Sie „Enroll MOK“, „Continue“ und „Yes“, geben Sie das Einmalpasswort ein und wählen Sie „Reboot“. Notieren Sie sich das Passwort jetzt.</translation>
    </message>
    <message>
        <source>The full log is %1.</source>
        <translation>Das vollständige Protokoll steht in %1.</translation>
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
        <source>nvcc is on the PATH from your next login.</source>
        <translation>nvcc ist ab Ihrer nächsten Anmeldung im PATH.</translation>
    </message>
    <message>
        <source>%1 is not a folder.</source>
        <translation>%1 ist kein Ordner.</translation>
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
        <source>There is no driver to upgrade.</source>
        <translation>Es gibt keinen Treiber zum Aktualisieren.</translation>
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
        <source>That folder belongs to the program that loads it.</source>
        <translation>Dieser Ordner gehört zu dem Programm, das sie verwendet.</translation>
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
        <source>Delete the files of the other version, and run: sudo ldconfig</source>
        <translation>Löschen Sie die Dateien der anderen Version und führen Sie aus: sudo ldconfig</translation>
    </message>
    <message>
        <source>%1 in %2 needs cuDNN %3, and cannot find it.</source>
        <translation>%1 in %2 braucht cuDNN %3 und findet es nicht.</translation>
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
        <source>The installation of the driver&apos;s packages was not finished.</source>
        <translation>Die Installation der Treiberpakete wurde nicht abgeschlossen.</translation>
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
        <source>Driver %1 is installed, but its module is not loaded.</source>
        <translation>Treiber %1 ist installiert, aber sein Modul ist nicht geladen.</translation>
    </message>
    <message>
        <source>There is no /proc/driver/nvidia/version.</source>
        <translation>/proc/driver/nvidia/version ist nicht vorhanden.</translation>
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
        <source>Delete the link %1.</source>
        <translation>Löschen Sie den Link %1.</translation>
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
        <source>ldconfig says that libcuda.so.1 is not a symbolic link. That does no harm, as libcuda.so can be found.</source>
        <translation>ldconfig meldet, dass libcuda.so.1 kein symbolischer Link ist. Das ist harmlos, da libcuda.so gefunden wird.</translation>
    </message>
    <message>
        <source>Windows gives WSL2 copies of libcuda where there should be links, so the name libcuda.so cannot be opened. Some builds of cuDNN 8 need it.</source>
        <translation>Windows gibt WSL2 Kopien von libcuda, wo Links sein sollten, daher lässt sich der Name libcuda.so nicht öffnen. Einige Builds von cuDNN 8 brauchen ihn.</translation>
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
        <source>%1 of %2 are free.</source>
        <translation>%1 von %2 sind frei.</translation>
    </message>
    <message>
        <source>Restart. If that does not help, look for lines with NVRM in &quot;sudo dmesg&quot;.</source>
        <translation>Starten Sie neu. Hilft das nicht, suchen Sie in „sudo dmesg“ nach Zeilen mit NVRM.</translation>
    </message>
    <message>
        <source>Its own files say that it was built without CUDA.</source>
        <translation>Laut seinen eigenen Dateien wurde es ohne CUDA gebaut.</translation>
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
        <source>CUDA %1 is in %2.</source>
        <translation>CUDA %1 liegt in %2.</translation>
    </message>
    <message>
        <source>Before you start it, run: eval &quot;$(cuda-wizard env --cuda %1)&quot;</source>
        <translation>Führen Sie vor dem Start aus: eval &quot;$(cuda-wizard env --cuda %1)&quot;</translation>
    </message>
    <message>
        <source>It was built with CUDA %1, and the GPU has compute capability %2.</source>
        <translation>Es wurde mit CUDA %1 gebaut, und die GPU hat Compute Capability %2.</translation>
    </message>
    <message>
        <source>Keep conda&apos;s CUDA and pip&apos;s in separate environments.</source>
        <translation>Halten Sie das CUDA von conda und das von pip in getrennten Umgebungen.</translation>
    </message>
    <message>
        <source>cudnn %1, from conda</source>
        <translation>cudnn %1, von conda</translation>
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
        <source>/sys/bus/pci/devices/%1/resource has a range that starts at 0.</source>
        <translation>/sys/bus/pci/devices/%1/resource enthält einen Bereich, der bei 0 beginnt.</translation>
    </message>
    <message>
        <source>WSL2 shows no NVIDIA GPU.</source>
        <translation>WSL2 zeigt keine NVIDIA-GPU.</translation>
    </message>
    <message>
        <source>If the computer has one, install NVIDIA&apos;s driver in Windows, and run &quot;wsl --shutdown&quot;.</source>
        <translation>Falls der Rechner eine hat, installieren Sie den NVIDIA-Treiber in Windows und führen Sie „wsl --shutdown“ aus.</translation>
    </message>
    <message>
        <source>There is no NVIDIA GPU here, so CUDA programs can be built but not run.</source>
        <translation>Hier gibt es keine NVIDIA-GPU, daher lassen sich CUDA-Programme bauen, aber nicht ausführen.</translation>
    </message>
    <message>
        <source>This apt rejects the key of NVIDIA&apos;s repository for %1, as that key relies on SHA-1.</source>
        <translation>Dieses apt lehnt den Schlüssel des NVIDIA-Repositorys für %1 ab, da er auf SHA-1 beruht.</translation>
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
        <source>/var/lib/dpkg/updates is not empty, and nothing holds the lock.</source>
        <translation>/var/lib/dpkg/updates ist nicht leer, und nichts hält die Sperre.</translation>
    </message>
    <message>
        <source>These are set: %1</source>
        <translation>Gesetzt sind: %1</translation>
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
        <source>%1 has no signature.</source>
        <translation>%1 hat keine Signatur.</translation>
    </message>
    <message>
        <source>%1 is not among the enrolled keys.</source>
        <translation>%1 gehört nicht zu den registrierten Schlüsseln.</translation>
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
        <source>Remove these packages, by their exact names: %1</source>
        <translation>Entfernen Sie diese Pakete anhand ihrer genauen Namen: %1</translation>
    </message>
    <message>
        <source>This container was started without the GPU. The driver has to come from its host, and must not be installed in here.</source>
        <translation>Dieser Container wurde ohne die GPU gestartet. Der Treiber muss vom Host kommen und darf nicht im Container installiert werden.</translation>
    </message>
    <message>
        <source>The toolkit in %1</source>
        <translation>Das Toolkit in %1</translation>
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
        <source>%1 is %2.</source>
        <translation>%1 ist %2.</translation>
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
        <source>%1 in %2 is a build for CUDA.</source>
        <translation>%1 in %2 ist ein Build für CUDA.</translation>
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
        <source>The driver reports no throttling and no other program. A newer cuDNN may suit this GPU better.</source>
        <translation>Der Treiber meldet keine Drosselung und kein anderes Programm. Ein neueres cuDNN passt möglicherweise besser zu dieser GPU.</translation>
    </message>
    <message>
        <source>The framework runs without it.</source>
        <translation>Das Framework läuft auch ohne.</translation>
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
        <source>Leave NVIDIA&apos;s modules out of the initramfs</source>
        <translation>NVIDIAs Module aus dem initramfs herauslassen</translation>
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
        <source>Check that the kernel that boots next has the right module</source>
        <translation>Prüfen, dass der nächste startende Kernel das richtige Modul hat</translation>
    </message>
    <message>
        <source>Look for a key to sign the module with</source>
        <translation>Einen Schlüssel zum Signieren des Moduls suchen</translation>
    </message>
    <message>
        <source>Make a one-time password, unless the key is enrolled</source>
        <translation>Ein Einmalpasswort erzeugen, sofern der Schlüssel nicht registriert ist</translation>
    </message>
    <message>
        <source>Ask the firmware to trust that key at the next boot</source>
        <translation>Die Firmware bitten, diesem Schlüssel beim nächsten Start zu vertrauen</translation>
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
        <source>Save the list of the packages that were added</source>
        <translation>Die Liste der hinzugefügten Pakete speichern</translation>
    </message>
    <message>
        <source>Check that no file of another package has been overwritten</source>
        <translation>Prüfen, dass keine Datei eines anderen Pakets überschrieben wurde</translation>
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
        <source>Check that the packages are as planned</source>
        <translation>Prüfen, dass die Pakete dem Plan entsprechen</translation>
    </message>
    <message>
        <source>No restart is needed.</source>
        <translation>Ein Neustart ist nicht nötig.</translation>
    </message>
    <message>
        <source>These cannot be undone: %1.</source>
        <translation>Dies lässt sich nicht rückgängig machen: %1.</translation>
    </message>
    <message>
        <source>Back up what is about to change</source>
        <translation>Sichern, was gleich geändert wird</translation>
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
        <source>Remove the repositories</source>
        <translation>Die Paketquellen entfernen</translation>
    </message>
    <message>
        <source>Remove the packages</source>
        <translation>Die Pakete entfernen</translation>
    </message>
    <message>
        <source>Change line %1 of %2</source>
        <translation>Zeile %1 von %2 ändern</translation>
    </message>
    <message>
        <source>Check that the link leads to the library</source>
        <translation>Prüfen, dass der Link zur Bibliothek führt</translation>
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
        <source>Check where the link leads</source>
        <translation>Prüfen, wohin der Link führt</translation>
    </message>
    <message>
        <source>To have the wizard forget that change, delete %1.</source>
        <translation>Damit der Assistent diese Änderung vergisst, löschen Sie %1.</translation>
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
        <source>Uninstall it instead.</source>
        <translation>Deinstallieren Sie es stattdessen.</translation>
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
        <source>Remove the driver with its own uninstaller</source>
        <translation>Den Treiber mit seinem eigenen Deinstallationsprogramm entfernen</translation>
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
        <source>Delete what the change added</source>
        <translation>Löschen, was die Änderung hinzugefügt hat</translation>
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
        <source>To undo the change before it, &quot;%1&quot;, leave out --yes or give --force.</source>
        <translation>Um die Änderung davor, „%1“, zurückzunehmen, lassen Sie --yes weg oder geben Sie --force an.</translation>
    </message>
    <message>
        <source>Files of %1 in %2 are missing or damaged.</source>
        <translation>Dateien von %1 in %2 fehlen oder sind beschädigt.</translation>
    </message>
    <message>
        <source>NVIDIA PCI ids such as 10de:2684, or all</source>
        <translation>NVIDIA-PCI-Kennungen wie 10de:2684, oder all</translation>
    </message>
    <message>
        <source>This system has no gcc and glibc that CUDA %1 can compile with, so the toolkit gets its own from conda-forge: g++ %2 with the headers of glibc %3.</source>
        <translation>Dieses System hat keinen gcc und keine glibc, mit denen CUDA %1 kompilieren kann. Das Toolkit bekommt daher eigene von conda-forge: g++ %2 mit den Headern von glibc %3.</translation>
    </message>
    <message>
        <source>nvcc is set to accept it, as you asked. NVIDIA warns that this can give wrong results.</source>
        <translation>nvcc wird wie gewünscht so eingestellt, dass er ihn annimmt. NVIDIA warnt, dass das falsche Ergebnisse liefern kann.</translation>
    </message>
    <message>
        <source>Install g++ %1 and run the wizard again. Leave the default compiler as it is, as kernel modules need it.</source>
        <translation>Installieren Sie g++ %1 und starten Sie den Assistenten erneut. Lassen Sie den Standardcompiler, wie er ist, denn Kernelmodule brauchen ihn.</translation>
    </message>
    <message>
        <source>The %1 was left out, as it is reserved for a virtual machine.</source>
        <translation>Die %1 bleibt unberücksichtigt, da sie für eine virtuelle Maschine reserviert ist.</translation>
    </message>
    <message>
        <source>The framework that uses cuDNN %1 from %2 may load parts of a system-wide cuDNN %3 and fail.</source>
        <translation>Das Framework, das cuDNN %1 aus %2 nutzt, könnte Teile eines systemweiten cuDNN %3 laden und scheitern.</translation>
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
        <source>The wizard knows no checksum for %1, so it cannot tell that this is NVIDIA&apos;s file.</source>
        <translation>Der Assistent kennt keine Prüfsumme für %1 und kann daher nicht feststellen, ob die Datei von NVIDIA ist.</translation>
    </message>
    <message>
        <source>Driver %1 is too old for %2, which needs %3.</source>
        <translation>Treiber %1 ist zu alt für %2, das %3 braucht.</translation>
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
        <source>Write %1</source>
        <translation>%1 schreiben</translation>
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
        <source>Check that it builds a program that runs here</source>
        <translation>Prüfen, dass er ein Programm baut, das hier läuft</translation>
    </message>
    <message>
        <source>Install %1 for nvcc</source>
        <translation>%1 für nvcc installieren</translation>
    </message>
    <message>
        <source>%1 is installed, but its environment is broken.</source>
        <translation>%1 ist installiert, aber seine Umgebung ist defekt.</translation>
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
        <source>%1 asks for %2.</source>
        <translation>%1 verlangt %2.</translation>
    </message>
    <message>
        <source>%1 in %2 asks for an executable stack, which glibc %3 refuses. Importing it fails with &quot;cannot enable executable stack&quot;.</source>
        <translation>%1 in %2 verlangt einen ausführbaren Stack, den glibc %3 verweigert. Der Import scheitert mit &quot;cannot enable executable stack&quot;.</translation>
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
        <source>Switch the machine off and on again.</source>
        <translation>Schalten Sie den Rechner aus und wieder ein.</translation>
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
        <source>The driver is loaded, and has failed to start the GPU.</source>
        <translation>Der Treiber ist geladen und konnte die GPU nicht starten.</translation>
    </message>
    <message>
        <source>The maths headers in %1 clash with this system&apos;s, so nvcc cannot compile. Prebuilt programs still run.</source>
        <translation>Die Mathematik-Header in %1 vertragen sich nicht mit denen dieses Systems, daher kann nvcc nicht kompilieren. Fertige Programme laufen weiter.</translation>
    </message>
    <message>
        <source>The wizard can fix some of this: cuda-wizard doctor --fix</source>
        <translation>Einiges davon kann der Assistent beheben: cuda-wizard doctor --fix</translation>
    </message>
    <message>
        <source>Fix what can safely be fixed.</source>
        <translation>Beheben, was sich sicher beheben lässt.</translation>
    </message>
    <message>
        <source>Fix &quot;libcuda.so.1 is not a symbolic link&quot; in WSL2.</source>
        <translation>„libcuda.so.1 is not a symbolic link“ in WSL2 beheben.</translation>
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
        <source>NVIDIA&apos;s driver</source>
        <translation>NVIDIAs Treiber</translation>
    </message>
    <message>
        <source>the runfile of CUDA %1</source>
        <translation>das Runfile von CUDA %1</translation>
    </message>
    <message>
        <source>No %1 for CUDA %2 is known.</source>
        <translation>Für CUDA %2 ist kein %1 bekannt.</translation>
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
        <source>It has a sparse file. Pack it again without tar&apos;s option --sparse.</source>
        <translation>Es enthält eine Sparse-Datei. Packen Sie es ohne die tar-Option --sparse neu.</translation>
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
        <source>Keep only the libraries for this version of CUDA</source>
        <translation>Nur die Bibliotheken für diese CUDA-Version behalten</translation>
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
        <source>Register the environment as a Jupyter kernel.</source>
        <translation>Die Umgebung als Jupyter-Kernel registrieren.</translation>
    </message>
    <message>
        <source>What the project asks for</source>
        <translation>Was das Projekt verlangt</translation>
    </message>
    <message>
        <source>--python-version, --package and --kernel need an environment. Name what it is for with --for or --project.</source>
        <translation>--python-version, --package und --kernel brauchen eine Umgebung. Nennen Sie ihren Zweck mit --for oder --project.</translation>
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
        <source>The project has no environment yet.</source>
        <translation>Das Projekt hat noch keine Umgebung.</translation>
    </message>
    <message>
        <source>The wheels could not be listed, so they are not pinned.</source>
        <translation>Die Wheels konnten nicht aufgelistet werden und sind daher nicht festgelegt.</translation>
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
        <source>The project needs %1.</source>
        <translation>Das Projekt braucht %1.</translation>
    </message>
    <message>
        <source>This compiles CUDA code, so the project needs nvcc.</source>
        <translation>Hier wird CUDA-Code kompiliert, daher braucht das Projekt nvcc.</translation>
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
        <source>It gets an environment of its own, with its own Python %1.</source>
        <translation>Es bekommt eine eigene Umgebung mit eigenem Python %1.</translation>
    </message>
    <message>
        <source>%1 has no wheel for %2, so it is compiled here. That can take hours.</source>
        <translation>%1 hat kein Wheel für %2 und wird daher hier kompiliert. Das kann Stunden dauern.</translation>
    </message>
    <message>
        <source>CUDA %1 is added because %2 compiles kernels with nvcc.</source>
        <translation>CUDA %1 kommt hinzu, weil %2 Kernel mit nvcc kompiliert.</translation>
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
        <source>Create the folder of your Jupyter kernels</source>
        <translation>Den Ordner Ihrer Jupyter-Kernel anlegen</translation>
    </message>
    <message>
        <source>This needs micromamba, mamba or conda. None of them was found, and micromamba cannot be fetched.</source>
        <translation>Dafür wird micromamba, mamba oder conda gebraucht. Keines wurde gefunden, und micromamba lässt sich nicht holen.</translation>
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
        <source>This file has no list of dependencies.</source>
        <translation>Diese Datei hat keine Liste von Abhängigkeiten.</translation>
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
        <source>The project has more than %1 such files.</source>
        <translation>Das Projekt hat mehr als %1 solcher Dateien.</translation>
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
        <source>The wizard does not use this option.</source>
        <translation>Der Assistent verwendet diese Option nicht.</translation>
    </message>
    <message>
        <source>It has no wheel for %1.</source>
        <translation>Sie hat kein Wheel für %1.</translation>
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
        <source>Verified: a kernel ran on the GPU, and its result agrees with the CPU&apos;s.</source>
        <translation>Bestätigt: Ein Kernel lief auf der GPU, und sein Ergebnis stimmt mit dem der CPU überein.</translation>
    </message>
    <message>
        <source>The driver compiled a kernel, and ran it on each GPU with the right result.</source>
        <translation>Der Treiber hat einen Kernel kompiliert und auf jeder GPU mit dem richtigen Ergebnis ausgeführt.</translation>
    </message>
    <message>
        <source>Give --add or --remove, not both.</source>
        <translation>Geben Sie --add oder --remove an, nicht beides.</translation>
    </message>
    <message>
        <source>With env: bash, zsh or fish. The default is the one that $SHELL names.</source>
        <translation>Mit env: bash, zsh oder fish. Standard ist die Shell in $SHELL.</translation>
    </message>
    <message>
        <source>Leave the driver as it is</source>
        <translation>Treiber unverändert lassen</translation>
    </message>
    <message>
        <source>Build it from source</source>
        <translation>Aus dem Quellcode bauen</translation>
    </message>
    <message>
        <source>Patch the headers</source>
        <translation>Header patchen</translation>
    </message>
    <message>
        <source>Use the default compiler</source>
        <translation>Standardcompiler verwenden</translation>
    </message>
    <message>
        <source>Keep the rolling packages</source>
        <translation>Mitlaufende Pakete behalten</translation>
    </message>
    <message>
        <source>Use a new environment</source>
        <translation>Neue Umgebung verwenden</translation>
    </message>
    <message>
        <source>Undo it</source>
        <translation>Rückgängig machen</translation>
    </message>
    <message>
        <source>Finish it or roll it back</source>
        <translation>Abschließen oder zurücknehmen</translation>
    </message>
    <message>
        <source>Repair libcuda in WSL2</source>
        <translation>libcuda in WSL2 reparieren</translation>
    </message>
    <message>
        <source>Use driver %1</source>
        <translation>Treiber %1 verwenden</translation>
    </message>
    <message>
        <source>Try a newer driver</source>
        <translation>Neueren Treiber versuchen</translation>
    </message>
    <message>
        <source>Use cuDNN %1</source>
        <translation>cuDNN %1 verwenden</translation>
    </message>
    <message>
        <source>Use NVIDIA&apos;s archives</source>
        <translation>NVIDIAs Archive verwenden</translation>
    </message>
    <message>
        <source>Uninstall it</source>
        <translation>Deinstallieren</translation>
    </message>
    <message>
        <source>Install the driver</source>
        <translation>Treiber installieren</translation>
    </message>
    <message>
        <source>If the desktop does not come back, press Ctrl+Alt+F3, log in, and run this command. It undoes the driver change. Write it down or take a photo of it now.</source>
        <translation>Falls der Desktop nicht wieder erscheint, drücken Sie Strg+Alt+F3, melden Sie sich an und führen Sie diesen Befehl aus. Er macht die Treiberänderung rückgängig. Notieren oder fotografieren Sie ihn jetzt.</translation>
    </message>
    <message>
        <source>%1 works with %2, and needs no activation.</source>
        <translation>%1 läuft mit %2 und muss nicht aktiviert werden.</translation>
    </message>
    <message>
        <source>New terminals start with %1 activated.</source>
        <translation>In neuen Terminals ist %1 bereits aktiviert.</translation>
    </message>
    <message>
        <source>nvcc is on the PATH in every new terminal.</source>
        <translation>nvcc ist in jedem neuen Terminal im PATH.</translation>
    </message>
    <message>
        <source>Remove the wizard&apos;s settings from your shell</source>
        <translation>Die Einstellungen des Assistenten aus Ihrer Shell entfernen</translation>
    </message>
    <message>
        <source>Terminals that are already open do not change. Open a new one.</source>
        <translation>Bereits offene Terminals ändern sich nicht. Öffnen Sie ein neues.</translation>
    </message>
    <message>
        <source>No terminal program was found.</source>
        <translation>Es wurde kein Terminalprogramm gefunden.</translation>
    </message>
    <message>
        <source>Open a terminal yourself, and paste these lines into it:</source>
        <translation>Öffnen Sie selbst ein Terminal und fügen Sie diese Zeilen ein:</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n weiteres</numerusform>
            <numerusform>%n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>The driver change needs a restart</source>
        <translation>Die Treiberänderung erfordert einen Neustart</translation>
    </message>
    <message>
        <source>Something needs fixing</source>
        <translation>Etwas muss behoben werden</translation>
    </message>
    <message>
        <source>One of your environments cannot use the GPU</source>
        <translation>Eine Ihrer Umgebungen kann die GPU nicht nutzen</translation>
    </message>
    <message>
        <source>You can build CUDA programs here, but not run them</source>
        <translation>Sie können hier CUDA-Programme bauen, aber nicht ausführen</translation>
    </message>
    <message>
        <source>Nothing is installed yet</source>
        <translation>Es ist noch nichts installiert</translation>
    </message>
    <message>
        <source>Choose what you want to run, and the wizard installs the driver with it.</source>
        <translation>Wählen Sie, was Sie ausführen möchten. Der Assistent installiert den Treiber gleich mit.</translation>
    </message>
    <message>
        <source>The GPU works</source>
        <translation>Die GPU funktioniert</translation>
    </message>
    <message>
        <source>No problem was found</source>
        <translation>Es wurde kein Problem gefunden</translation>
    </message>
    <message>
        <source>Choose one of them on the Manage page, or name its full version or its folder (--prefix, --python).</source>
        <translation>Wählen Sie eine davon auf der Seite „Verwalten“ aus oder geben Sie ihre vollständige Version oder ihren Ordner an (--prefix, --python).</translation>
    </message>
    <message>
        <source>Install something first (cuda-wizard install).</source>
        <translation>Installieren Sie zuerst etwas (cuda-wizard install).</translation>
    </message>
    <message>
        <source>%1 does not find its own CUDA libraries, so the wizard links them into TensorFlow&apos;s folder.</source>
        <translation>%1 findet seine eigenen CUDA-Bibliotheken nicht, daher verlinkt der Assistent sie in den Ordner von TensorFlow.</translation>
    </message>
    <message>
        <source>Python %1, in %2</source>
        <translation>Python %1, in %2</translation>
    </message>
    <message>
        <source>Built from source, for Python %1</source>
        <translation>Aus dem Quellcode gebaut, für Python %1</translation>
    </message>
    <message>
        <source>In a new environment, with Python %1</source>
        <translation>In einer neuen Umgebung, mit Python %1</translation>
    </message>
    <message>
        <source>Replaces %1</source>
        <translation>Ersetzt %1</translation>
    </message>
    <message>
        <source>From packages</source>
        <translation>Aus Paketen</translation>
    </message>
    <message>
        <source>In the toolkit&apos;s folder</source>
        <translation>Im Ordner des Toolkits</translation>
    </message>
    <message>
        <source>Stays</source>
        <extracomment>What becomes of one part of a stack.</extracomment>
        <translation>Bleibt</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Ändert sich</translation>
    </message>
    <message>
        <source>Included</source>
        <translation>Enthalten</translation>
    </message>
    <message>
        <source>Not included</source>
        <translation>Nicht enthalten</translation>
    </message>
    <message>
        <source>To change the driver anyway, choose its branch (--driver-branch %1).</source>
        <translation>Um den Treiber trotzdem zu wechseln, wählen Sie seinen Zweig (--driver-branch %1).</translation>
    </message>
    <message>
        <source>You can try that build anyway (--from-source).</source>
        <translation>Sie können diesen Build trotzdem versuchen (--from-source).</translation>
    </message>
    <message>
        <source>You can choose it yourself (--gpu %1).</source>
        <translation>Sie können sie selbst auswählen (--gpu %1).</translation>
    </message>
    <message>
        <source>Fix it</source>
        <translation>Beheben</translation>
    </message>
    <message>
        <source>Make my %1 %2 work</source>
        <translation>Mein %1 %2 zum Laufen bringen</translation>
    </message>
    <message numerus="yes">
        <source>There are %n such copies.</source>
        <translation>
            <numerusform>Es gibt %n solche Kopie.</numerusform>
            <numerusform>Es gibt %n solche Kopien.</numerusform>
        </translation>
    </message>
    <message>
        <source>Uninstall cuDNN %1</source>
        <translation>cuDNN %1 deinstallieren</translation>
    </message>
    <message>
        <source>Install cuDNN %1</source>
        <translation>cuDNN %1 installieren</translation>
    </message>
    <message>
        <source>Finish the installation</source>
        <translation>Installation abschließen</translation>
    </message>
    <message>
        <source>Finish that upgrade with the package manager, or run: %1</source>
        <translation>Schließen Sie dieses Upgrade mit der Paketverwaltung ab, oder führen Sie aus: %1</translation>
    </message>
    <message>
        <source>Install the firmware</source>
        <translation>Firmware installieren</translation>
    </message>
    <message>
        <source>Install that library</source>
        <translation>Diese Bibliothek installieren</translation>
    </message>
    <message>
        <source>Use CUDA %1 in my shell</source>
        <translation>CUDA %1 in meiner Shell verwenden</translation>
    </message>
    <message>
        <source>Update the initramfs</source>
        <translation>initramfs aktualisieren</translation>
    </message>
    <message>
        <source>Let the other GPU drive the screen</source>
        <translation>Bildschirm über die andere GPU betreiben</translation>
    </message>
    <message>
        <source>Install the driver for kernel %1</source>
        <translation>Treiber für Kernel %1 installieren</translation>
    </message>
    <message>
        <source>Upgrade the driver</source>
        <translation>Treiber aktualisieren</translation>
    </message>
    <message>
        <source>Install the missing libraries</source>
        <translation>Fehlende Bibliotheken installieren</translation>
    </message>
    <message>
        <source>Remove the Linux driver</source>
        <translation>Linux-Treiber entfernen</translation>
    </message>
    <message>
        <source>Install that package</source>
        <translation>Dieses Paket installieren</translation>
    </message>
    <message>
        <source>Reload nvidia-uvm</source>
        <translation>nvidia-uvm neu laden</translation>
    </message>
    <message>
        <source>Create that device</source>
        <translation>Dieses Gerät anlegen</translation>
    </message>
    <message>
        <source>Start Fabric Manager</source>
        <translation>Fabric Manager starten</translation>
    </message>
    <message>
        <source>Install nvidia-fabricmanager %1, and run: %2</source>
        <translation>Installieren Sie nvidia-fabricmanager %1 und führen Sie aus: %2</translation>
    </message>
    <message>
        <source>Install an older CUDA</source>
        <translation>Älteres CUDA installieren</translation>
    </message>
    <message>
        <source>Add the toolkit to your shell&apos;s start-up file: %1</source>
        <translation>Tragen Sie das Toolkit in die Startdatei Ihrer Shell ein: %1</translation>
    </message>
    <message>
        <source>Uninstall the distribution&apos;s toolkit</source>
        <translation>Toolkit der Distribution deinstallieren</translation>
    </message>
    <message>
        <source>Remove the distribution&apos;s toolkit: %1</source>
        <translation>Entfernen Sie das Toolkit der Distribution: %1</translation>
    </message>
    <message>
        <source>%1 downloaded. Checking and unpacking: %2%</source>
        <translation>%1 heruntergeladen. Prüfen und Entpacken: %2 %</translation>
    </message>
    <message>
        <source>Check the network and any proxy. Or use a mirror, or a bundle that was made on another machine (--mirror).</source>
        <translation>Prüfen Sie das Netzwerk und einen etwaigen Proxy. Oder verwenden Sie einen Spiegel oder ein Offline-Paket, das auf einem anderen Rechner erstellt wurde (--mirror).</translation>
    </message>
    <message>
        <source>The environment&apos;s packages, from conda-forge or a copy of it (--conda-channel).</source>
        <translation>Die Pakete der Umgebung, von conda-forge oder einer Kopie davon (--conda-channel).</translation>
    </message>
    <message>
        <source>If the driver does not build for this kernel, try a newer driver from another source (--driver-route %1).</source>
        <translation>Wenn sich der Treiber für diesen Kernel nicht bauen lässt, versuchen Sie einen neueren Treiber aus einer anderen Quelle (--driver-route %1).</translation>
    </message>
    <message>
        <source>Choose another folder (--prefix).</source>
        <translation>Wählen Sie einen anderen Ordner (--prefix).</translation>
    </message>
    <message>
        <source>Uninstall it first (%1).</source>
        <translation>Deinstallieren Sie es zuerst (%1).</translation>
    </message>
    <message>
        <source>This plan changes nothing outside its folder, so it leaves the driver out. Install the driver separately (cuda-wizard install --driver --cuda %1).</source>
        <translation>Dieser Plan ändert nichts außerhalb seines Ordners und lässt daher den Treiber aus. Installieren Sie den Treiber separat (cuda-wizard install --driver --cuda %1).</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) of input</source>
        <translation>
            <numerusform>%n Eingabezeile</numerusform>
            <numerusform>%n Eingabezeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deletes %n installed file(s) from: %1</source>
        <translation>
            <numerusform>Löscht %n installierte Datei aus: %1</numerusform>
            <numerusform>Löscht %n installierte Dateien aus: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Put nvcc on the PATH of the fish shell</source>
        <translation>nvcc in den PATH der fish-Shell aufnehmen</translation>
    </message>
    <message>
        <source>Put nvcc on the PATH of zsh</source>
        <translation>nvcc in den PATH von zsh aufnehmen</translation>
    </message>
    <message>
        <source>New terminals already use %1</source>
        <translation>Neue Terminals verwenden %1 bereits</translation>
    </message>
    <message>
        <source>%1 is read-only, so the wizard cannot add a line to it.</source>
        <translation>%1 ist schreibgeschützt, daher kann der Assistent keine Zeile hinzufügen.</translation>
    </message>
    <message>
        <source>Add these lines with the tool that manages that file:</source>
        <translation>Fügen Sie diese Zeilen mit dem Werkzeug hinzu, das diese Datei verwaltet:</translation>
    </message>
    <message>
        <source>Use %1 in every new terminal</source>
        <translation>%1 in jedem neuen Terminal verwenden</translation>
    </message>
    <message>
        <source>Create the folders for the settings</source>
        <translation>Die Ordner für die Einstellungen anlegen</translation>
    </message>
    <message>
        <source>New terminals no longer use %1.</source>
        <translation>Neue Terminals verwenden %1 nicht mehr.</translation>
    </message>
    <message>
        <source>Remove the wizard&apos;s line from %1</source>
        <translation>Die Zeile des Assistenten aus %1 entfernen</translation>
    </message>
    <message>
        <source>%1 is read-only, so the wizard&apos;s line stays in it. It no longer does anything.</source>
        <translation>%1 ist schreibgeschützt, daher bleibt die Zeile des Assistenten darin. Sie hat keine Wirkung mehr.</translation>
    </message>
    <message>
        <source>Delete that line</source>
        <translation>Diese Zeile löschen</translation>
    </message>
    <message>
        <source>You can still use it in a terminal (cuda-wizard env --cuda %1).</source>
        <translation>Sie können es trotzdem in einem Terminal verwenden (cuda-wizard env --cuda %1).</translation>
    </message>
    <message>
        <source>Choose that file again (--file), or another version (--cudnn).</source>
        <translation>Wählen Sie diese Datei erneut (--file) oder eine andere Version (--cudnn).</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n action(s)</source>
        <translation>
            <numerusform>%1 von %n Aktion</numerusform>
            <numerusform>%1 von %n Aktionen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>damaged: %n file(s) missing or broken</source>
        <translation>
            <numerusform>beschädigt: %n Datei fehlt oder ist defekt</numerusform>
            <numerusform>beschädigt: %n Dateien fehlen oder sind defekt</numerusform>
        </translation>
    </message>
    <message>
        <source>Finish that run or roll it back first (cuda-wizard resume).</source>
        <translation>Schließen Sie diesen Vorgang zuerst ab oder nehmen Sie ihn zurück (cuda-wizard resume).</translation>
    </message>
    <message>
        <source>The peak speed of the %1 is not known.</source>
        <translation>Die Spitzenleistung der %1 ist nicht bekannt.</translation>
    </message>
    <message>
        <source>The %1 is far slower than it should be: it reaches %2 of its peak speed in FP32.</source>
        <translation>Die %1 ist viel langsamer, als sie sein sollte: Sie erreicht %2 ihrer Spitzenleistung in FP32.</translation>
    </message>
    <message>
        <source>The %1 reaches %2 of its peak speed in FP32, which is normal.</source>
        <translation>Die %1 erreicht %2 ihrer Spitzenleistung in FP32, was normal ist.</translation>
    </message>
    <message numerus="yes">
        <source>All %n convolution(s) agree with the CPU&apos;s results.</source>
        <translation>
            <numerusform>%n Faltung stimmt mit dem Ergebnis der CPU überein.</numerusform>
            <numerusform>Alle %n Faltungen stimmen mit den Ergebnissen der CPU überein.</numerusform>
        </translation>
    </message>
    <message>
        <source>By going on, you accept NVIDIA&apos;s terms: %1</source>
        <translation>Wenn Sie fortfahren, akzeptieren Sie die Bedingungen von NVIDIA: %1</translation>
    </message>
    <message>
        <source>These programs may crash. Continue anyway?</source>
        <translation>Diese Programme könnten abstürzen. Trotzdem fortfahren?</translation>
    </message>
    <message>
        <source>Cancelling as soon as this step allows, unless it is too late to roll back.</source>
        <translation>Der Vorgang wird abgebrochen, sobald dieser Schritt es zulässt, sofern er sich noch zurücknehmen lässt.</translation>
    </message>
    <message>
        <source>To set this up in every new terminal, run: %1</source>
        <translation>Um dies in jedem neuen Terminal einzurichten, führen Sie aus: %1</translation>
    </message>
    <message>
        <source>The installation was not rolled back.</source>
        <translation>Die Installation wurde nicht zurückgenommen.</translation>
    </message>
    <message>
        <source>Left on this machine</source>
        <extracomment>The heading of a list of what remains after a removal.</extracomment>
        <translation>Noch auf diesem Rechner</translation>
    </message>
    <message>
        <source>Say what to uninstall: --cuda VERSION (with its libraries), --cudnn VERSION, --with NAME, --for FRAMEWORK, --route conda or --driver. To remove everything, use --all on its own.</source>
        <translation>Geben Sie an, was deinstalliert werden soll: --cuda VERSION (samt Bibliotheken), --cudnn VERSION, --with NAME, --for FRAMEWORK, --route conda oder --driver. Um alles zu entfernen, verwenden Sie nur --all.</translation>
    </message>
    <message>
        <source>A conda environment can only be removed as a whole. Select it with either --for or --cuda.</source>
        <translation>Eine conda-Umgebung lässt sich nur als Ganzes entfernen. Wählen Sie sie entweder mit --for oder mit --cuda aus.</translation>
    </message>
    <message>
        <source>With uninstall, --python must name an environment that the wizard created.</source>
        <translation>Bei uninstall muss --python eine Umgebung nennen, die der Assistent erstellt hat.</translation>
    </message>
    <message>
        <source>Save this machine&apos;s details, to plan its installation on another machine.</source>
        <translation>Die Daten dieses Rechners speichern, um seine Installation auf einem anderen Rechner zu planen.</translation>
    </message>
    <message>
        <source>Show the compatible versions, and why they were chosen.</source>
        <translation>Die kompatiblen Versionen anzeigen und die Wahl begründen.</translation>
    </message>
    <message>
        <source>Check a specific version for a specific GPU.</source>
        <translation>Eine bestimmte Version für eine bestimmte GPU prüfen.</translation>
    </message>
    <message>
        <source>Save the plan as a script that runs without the wizard.</source>
        <translation>Den Plan als Skript speichern, das ohne den Assistenten läuft.</translation>
    </message>
    <message>
        <source>Show the installation plan, ask for confirmation, run it and verify the result.</source>
        <translation>Den Installationsplan anzeigen, nach Bestätigung ausführen und das Ergebnis testen.</translation>
    </message>
    <message>
        <source>Install PyTorch in its own environment, and a driver if one is needed.</source>
        <translation>PyTorch in einer eigenen Umgebung installieren, bei Bedarf mit Treiber.</translation>
    </message>
    <message>
        <source>Install everything that a project&apos;s files require.</source>
        <translation>Alles installieren, was die Dateien eines Projekts verlangen.</translation>
    </message>
    <message>
        <source>Install into your own folder, without root.</source>
        <translation>In einen eigenen Ordner installieren, ohne root.</translation>
    </message>
    <message>
        <source>Install from a script, without prompts.</source>
        <translation>Aus einem Skript installieren, ohne Rückfragen.</translation>
    </message>
    <message>
        <source>Build for a TensorFlow and CUDA combination that has no wheel.</source>
        <translation>Für eine Kombination aus TensorFlow und CUDA bauen, für die es kein Wheel gibt.</translation>
    </message>
    <message>
        <source>Upgrade to the newest compatible version, or to the one you name. The old version is kept.</source>
        <translation>Auf die neueste kompatible oder die angegebene Version aktualisieren. Die alte Version bleibt erhalten.</translation>
    </message>
    <message>
        <source>Upgrade the toolkit and its libraries.</source>
        <translation>Das Toolkit und seine Bibliotheken aktualisieren.</translation>
    </message>
    <message>
        <source>Upgrade only the driver.</source>
        <translation>Nur den Treiber aktualisieren.</translation>
    </message>
    <message>
        <source>Set an installed toolkit as the default.</source>
        <translation>Ein installiertes Toolkit als Standard festlegen.</translation>
    </message>
    <message>
        <source>Compile a CUDA kernel, test and benchmark cuDNN on each GPU, and test a framework.</source>
        <translation>Einen CUDA-Kernel kompilieren, cuDNN auf jeder GPU testen und messen sowie ein Framework testen.</translation>
    </message>
    <message>
        <source>Check that JAX runs on the GPU.</source>
        <translation>Prüfen, ob JAX auf der GPU läuft.</translation>
    </message>
    <message>
        <source>Write an anonymised report to attach to a forum post.</source>
        <translation>Einen anonymisierten Bericht als Anhang für einen Forenbeitrag schreiben.</translation>
    </message>
    <message>
        <source>List the driver, toolkits, libraries and frameworks, how each was installed, and available upgrades.</source>
        <translation>Treiber, Toolkits, Bibliotheken und Frameworks auflisten, mit Installationsweg und verfügbaren Upgrades.</translation>
    </message>
    <message>
        <source>Also search that folder.</source>
        <translation>Auch in diesem Ordner suchen.</translation>
    </message>
    <message>
        <source>To use that toolkit in this shell, pass the output to eval (in fish, to source).</source>
        <translation>Um dieses Toolkit in dieser Shell zu verwenden, übergeben Sie die Ausgabe an eval (in fish an source).</translation>
    </message>
    <message>
        <source>Use the default toolkit in every new terminal.</source>
        <translation>Das Standard-Toolkit in jedem neuen Terminal verwenden.</translation>
    </message>
    <message>
        <source>Remove what you select with --cuda VERSION (includes its libraries), --cudnn VERSION, --with NAME, --for FRAMEWORK, --driver or --all.</source>
        <translation>Entfernen, was Sie mit --cuda VERSION (samt Bibliotheken), --cudnn VERSION, --with NAME, --for FRAMEWORK, --driver oder --all auswählen.</translation>
    </message>
    <message>
        <source>Remove that toolkit, no matter how it was installed.</source>
        <translation>Dieses Toolkit entfernen, gleich wie es installiert wurde.</translation>
    </message>
    <message>
        <source>Remove everything except the driver.</source>
        <translation>Alles außer dem Treiber entfernen.</translation>
    </message>
    <message>
        <source>Undo the last change.</source>
        <translation>Die letzte Änderung rückgängig machen.</translation>
    </message>
    <message>
        <source>Continue after a restart or an interrupted run.</source>
        <translation>Nach einem Neustart oder einem unterbrochenen Vorgang fortfahren.</translation>
    </message>
    <message>
        <source>After restarting, check that the new driver works.</source>
        <translation>Nach dem Neustart prüfen, ob der neue Treiber funktioniert.</translation>
    </message>
    <message>
        <source>Download an offline bundle into a folder, to install from with --mirror.</source>
        <translation>Ein Offline-Paket in einen Ordner herunterladen, um daraus mit --mirror zu installieren.</translation>
    </message>
    <message>
        <source>Make a bundle for an offline machine, from its saved details.</source>
        <translation>Ein Offline-Paket für einen Rechner ohne Netzwerk aus dessen gespeicherten Daten erstellen.</translation>
    </message>
    <message>
        <source>Print the chosen versions as a stack file, a Dockerfile or an Ansible playbook.</source>
        <translation>Die gewählten Versionen als Stack-Datei, Dockerfile oder Ansible-Playbook ausgeben.</translation>
    </message>
    <message>
        <source>Pin the versions in a stack file, for install --stack.</source>
        <translation>Die Versionen in einer Stack-Datei fixieren, für install --stack.</translation>
    </message>
    <message>
        <source>Install the same versions on many machines.</source>
        <translation>Dieselben Versionen auf vielen Rechnern installieren.</translation>
    </message>
    <message>
        <source>Show the size of the download cache, empty it with --clear, or limit it with --limit.</source>
        <translation>Die Größe des Download-Caches anzeigen, ihn mit --clear leeren oder mit --limit begrenzen.</translation>
    </message>
    <message>
        <source>Print the repair as a script to run in Windows.</source>
        <translation>Die Reparatur als Skript zum Ausführen in Windows ausgeben.</translation>
    </message>
    <message>
        <source>Read the manual page without installing it.</source>
        <translation>Die Handbuchseite lesen, ohne sie zu installieren.</translation>
    </message>
    <message>
        <source>Print the tab completion script for bash.</source>
        <translation>Das Skript für die Tab-Vervollständigung in bash ausgeben.</translation>
    </message>
    <message>
        <source>Enable tab completion in every new terminal.</source>
        <translation>Die Tab-Vervollständigung in jedem neuen Terminal aktivieren.</translation>
    </message>
    <message>
        <source>This question needs an answer, but there is no terminal: %1</source>
        <translation>Diese Frage braucht eine Antwort, aber es gibt kein Terminal: %1</translation>
    </message>
    <message>
        <source>Copy the folder and the wizard to the other machine. Then run this there, with the folder&apos;s new path:</source>
        <translation>Kopieren Sie den Ordner und den Assistenten auf den anderen Rechner. Führen Sie dann dort dies aus, mit dem neuen Pfad des Ordners:</translation>
    </message>
    <message>
        <source>These are the versions installed in %1. To export others, use --cuda.</source>
        <translation>Dies sind die in %1 installierten Versionen. Um andere zu exportieren, verwenden Sie --cuda.</translation>
    </message>
    <message>
        <source>The cache in %1 uses %2. Its limit is %3.</source>
        <translation>Der Cache in %1 belegt %2. Die Obergrenze ist %3.</translation>
    </message>
    <message>
        <source>Read the requirements from this project folder or project file.</source>
        <translation>Die Anforderungen aus diesem Projektordner oder dieser Projektdatei lesen.</translation>
    </message>
    <message>
        <source>The CUDA version. A partial version, such as 12, selects the newest matching release.</source>
        <translation>Die CUDA-Version. Eine verkürzte Angabe wie 12 wählt das neueste passende Release.</translation>
    </message>
    <message>
        <source>A file that you already have: a cuDNN archive, a toolkit runfile or a driver runfile. Can be given once for each kind.</source>
        <translation>Eine Datei, die Sie bereits haben: ein cuDNN-Archiv, ein Toolkit-Runfile oder ein Treiber-Runfile. Je Art einmal möglich.</translation>
    </message>
    <message>
        <source>Choose versions compatible with this environment or Python interpreter. If the framework is missing there, it is added.</source>
        <translation>Versionen wählen, die zu dieser Umgebung oder diesem Python-Interpreter passen. Fehlt dort das Framework, wird es hinzugefügt.</translation>
    </message>
    <message>
        <source>The Python version for a new environment, such as 3.12.</source>
        <translation>Die Python-Version für eine neue Umgebung, etwa 3.12.</translation>
    </message>
    <message>
        <source>An extra package for the environment, such as pandas or numpy&lt;2. Can be repeated.</source>
        <translation>Ein weiteres Paket für die Umgebung, etwa pandas oder numpy&lt;2. Kann mehrfach angegeben werden.</translation>
    </message>
    <message>
        <source>Install a toolkit for building extensions, even if the framework does not need one.</source>
        <translation>Zum Bauen von Erweiterungen ein Toolkit installieren, auch wenn das Framework keines braucht.</translation>
    </message>
    <message>
        <source>Build TensorFlow from source, even if a compatible wheel exists.</source>
        <translation>TensorFlow aus dem Quellcode bauen, auch wenn es ein kompatibles Wheel gibt.</translation>
    </message>
    <message>
        <source>A package index to use for all wheels. If no wheels are needed, it replaces conda-forge.</source>
        <translation>Ein Paketindex für alle Wheels. Sind keine Wheels nötig, ersetzt er conda-forge.</translation>
    </message>
    <message>
        <source>A package index to use instead of the framework&apos;s own. {variant} in the URL is replaced by a name such as cu126.</source>
        <translation>Ein Paketindex, der den des Frameworks ersetzt. {variant} in der URL wird durch einen Namen wie cu126 ersetzt.</translation>
    </message>
    <message>
        <source>A conda channel to use instead of conda-forge.</source>
        <translation>Ein conda-Kanal, der statt conda-forge verwendet wird.</translation>
    </message>
    <message>
        <source>Also install the CUDA samples (CUDA 11.5 or older) and the packages that they need.</source>
        <translation>Auch die CUDA-Beispiele (bis CUDA 11.5) und die dafür nötigen Pakete installieren.</translation>
    </message>
    <message>
        <source>With --route packages: keep the cuda package that follows the newest release, instead of replacing it with a pinned version.</source>
        <translation>Mit --route packages: das Paket cuda behalten, das der neuesten Version folgt, statt es durch eine feste Version zu ersetzen.</translation>
    </message>
    <message>
        <source>Do not install or download g++ for nvcc.</source>
        <translation>Kein g++ für nvcc installieren oder herunterladen.</translation>
    </message>
    <message>
        <source>Make nvcc accept a gcc that is too new, instead of downloading a supported one. This can give wrong results.</source>
        <translation>nvcc einen zu neuen gcc akzeptieren lassen, statt einen unterstützten herunterzuladen. Das kann falsche Ergebnisse liefern.</translation>
    </message>
    <message>
        <source>A GPU to choose versions for: a PCI ID such as 10de:2684, or all. Can be repeated.</source>
        <translation>Eine GPU, für die die Versionen gewählt werden: eine PCI-ID wie 10de:2684 oder all. Kann mehrfach angegeben werden.</translation>
    </message>
    <message>
        <source>Continue even if the versions are incompatible, a runfile has no known checksum, programs are using what will be removed, or the change cannot be undone.</source>
        <translation>Auch fortfahren, wenn die Versionen inkompatibel sind, die Prüfsumme eines Runfiles unbekannt ist, Programme das zu Entfernende nutzen oder die Änderung nicht umkehrbar ist.</translation>
    </message>
    <message>
        <source>Leave out the static libraries, except the one that nvcc always links.</source>
        <translation>Die statischen Bibliotheken weglassen, bis auf die eine, die nvcc immer linkt.</translation>
    </message>
    <message>
        <source>Use the versions pinned in this stack file, made by export.</source>
        <translation>Die Versionen verwenden, die in dieser mit export erstellten Stack-Datei fixiert sind.</translation>
    </message>
    <message>
        <source>The folder for toolkits (as DIR/cuda-X.Y) and environments. By default, toolkits go in /usr/local and environments in ~/.venvs.</source>
        <translation>Der Ordner für Toolkits (als DIR/cuda-X.Y) und Umgebungen. Standard ist /usr/local für Toolkits und ~/.venvs für Umgebungen.</translation>
    </message>
    <message>
        <source>A mirror (URL or folder) to use instead of NVIDIA&apos;s server.</source>
        <translation>Ein Spiegel (URL oder Ordner), der statt des Servers von NVIDIA verwendet wird.</translation>
    </message>
    <message>
        <source>With uninstall: remove all CUDA software, or with --prefix only what is in that folder.</source>
        <translation>Mit uninstall: alle CUDA-Software entfernen, mit --prefix nur die in diesem Ordner.</translation>
    </message>
    <message>
        <source>With cache: limit the cache to this many gigabytes from now on.</source>
        <translation>Mit cache: den Cache künftig auf so viele Gigabyte begrenzen.</translation>
    </message>
    <message>
        <source>With env: add one line to the shell&apos;s startup file, such as ~/.bashrc, so that every new terminal has these settings.</source>
        <translation>Mit env: der Startdatei der Shell, etwa ~/.bashrc, eine Zeile hinzufügen, damit jedes neue Terminal diese Einstellungen hat.</translation>
    </message>
    <message>
        <source>With env: remove the wizard&apos;s lines from the shell&apos;s startup file, such as ~/.bashrc.</source>
        <translation>Mit env: die Zeilen des Assistenten aus der Startdatei der Shell, etwa ~/.bashrc, entfernen.</translation>
    </message>
    <message>
        <source>Show the general help, or the help for a command.</source>
        <translation>Die allgemeine Hilfe oder die Hilfe zu einem Befehl anzeigen.</translation>
    </message>
    <message>
        <source>Lines not shown: %1. Use --json to list them all.</source>
        <translation>Nicht angezeigte Zeilen: %1. Mit --json sehen Sie alle.</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>Ignoriert</translation>
    </message>
    <message>
        <source>%1, ResNet-50 layers, batch size %2: TFLOP/s and percentage of the GPU&apos;s peak</source>
        <translation>%1, ResNet-50-Schichten, Batchgröße %2: TFLOP/s und Prozent der Spitzenleistung der GPU</translation>
    </message>
    <message>
        <source>Earlier results are in brackets: %1</source>
        <translation>Frühere Ergebnisse stehen in Klammern: %1</translation>
    </message>
    <message>
        <source>Which libraries are loaded</source>
        <translation>Welche Bibliotheken geladen werden</translation>
    </message>
    <message>
        <source>There is no graphical display, so the window cannot open. To continue in the terminal, run:</source>
        <translation>Ohne grafische Anzeige lässt sich das Fenster nicht öffnen. Um im Terminal fortzufahren, führen Sie aus:</translation>
    </message>
    <message>
        <source>bundle needs a folder to download into.</source>
        <translation>bundle braucht einen Zielordner für den Download.</translation>
    </message>
    <message>
        <source>The use command needs the version of an installed toolkit, such as 12.4.</source>
        <translation>Der Befehl use braucht die Version eines installierten Toolkits, etwa 12.4.</translation>
    </message>
    <message>
        <source>--file accepts at most one driver, one toolkit and one cuDNN. Patches are found automatically in the toolkit file&apos;s folder.</source>
        <translation>--file nimmt höchstens einen Treiber, ein Toolkit und ein cuDNN an. Patches werden automatisch im Ordner der Toolkit-Datei gefunden.</translation>
    </message>
    <message>
        <source>The stack file pins the versions, so --stack cannot be used with --%1.</source>
        <translation>Die Stack-Datei legt die Versionen fest, daher ist --stack nicht mit --%1 möglich.</translation>
    </message>
    <message>
        <source>--driver cannot be used with --prefix, --cudnn or --with.</source>
        <translation>--driver ist nicht zusammen mit --prefix, --cudnn oder --with möglich.</translation>
    </message>
    <message>
        <source>A toolkit runfile cannot be used with that --route.</source>
        <translation>Ein Toolkit-Runfile ist mit diesem Wert für --route nicht möglich.</translation>
    </message>
    <message>
        <source>Packages always install into %1, so --route packages cannot be used with a different --prefix.</source>
        <translation>Pakete werden immer in %1 installiert, daher ist --route packages mit keinem anderen --prefix möglich.</translation>
    </message>
    <message>
        <source>a version such as 3.12, without --python</source>
        <translation>eine Version wie 3.12, ohne --python</translation>
    </message>
    <message>
        <source>--python cannot be used with --machine, or with --route conda, which creates a new environment.</source>
        <translation>--python ist weder mit --machine möglich noch mit --route conda, das eine neue Umgebung anlegt.</translation>
    </message>
    <message>
        <source>The conda route cannot install a toolkit or cuDNN from a local file.</source>
        <translation>Über conda lässt sich weder ein Toolkit noch cuDNN aus einer lokalen Datei installieren.</translation>
    </message>
    <message>
        <source>%1 contains CUDA %2, not %3.</source>
        <translation>%1 enthält CUDA %2, nicht %3.</translation>
    </message>
    <message>
        <source>%1 contains cuDNN %2, not %3.</source>
        <translation>%1 enthält cuDNN %2, nicht %3.</translation>
    </message>
    <message>
        <source>This machine cannot run the project with the requirements in its files.</source>
        <translation>Mit den Anforderungen in seinen Dateien kann das Projekt auf diesem Rechner nicht laufen.</translation>
    </message>
    <message>
        <source>An export or bundle for other machines cannot contain only the driver, or include your own local files.</source>
        <translation>Ein Export oder Offline-Paket für andere Rechner kann weder nur den Treiber noch Ihre eigenen lokalen Dateien enthalten.</translation>
    </message>
    <message>
        <source>The exact releases that are installed are not available, so others with the same major versions are used.</source>
        <translation>Genau die installierten Versionen sind nicht verfügbar, daher werden andere mit derselben Hauptversion verwendet.</translation>
    </message>
    <message>
        <source>The wizard will not run %1, because it has no checksum to verify the file with.</source>
        <translation>Der Assistent führt %1 nicht aus, weil er keine Prüfsumme hat, um die Datei zu prüfen.</translation>
    </message>
    <message>
        <source>Choose the latest patch release of that TensorFlow version, or accept the unverified file (--force).</source>
        <translation>Wählen Sie das neueste Patch-Release dieser TensorFlow-Version oder akzeptieren Sie die ungeprüfte Datei (--force).</translation>
    </message>
    <message>
        <source>The server cannot be reached, so only the releases in the cache are available.</source>
        <translation>Der Server ist nicht erreichbar, daher sind nur die Versionen im Cache verfügbar.</translation>
    </message>
    <message>
        <source>These packages did not come from a package index, so they are not carried over from the old environment: %1</source>
        <translation>Diese Pakete stammen nicht aus einem Paketindex und werden daher nicht aus der alten Umgebung übernommen: %1</translation>
    </message>
    <message>
        <source>%1, which contains files that no installer recorded.</source>
        <translation>%1, mit Dateien, die kein Installer verzeichnet hat.</translation>
    </message>
    <message>
        <source>%1, a broken symbolic link.</source>
        <translation>%1, ein defekter symbolischer Link.</translation>
    </message>
    <message>
        <source>Lines in %1 that mention CUDA.</source>
        <translation>Zeilen in %1, die CUDA erwähnen.</translation>
    </message>
    <message>
        <source>Continue anyway</source>
        <translation>Trotzdem fortfahren</translation>
    </message>
    <message>
        <source>Continue without a compiler</source>
        <translation>Ohne Compiler fortfahren</translation>
    </message>
    <message>
        <source>The driver is removed, and the open-source nouveau driver is not blocked. The old kernel module stays loaded until the machine restarts.</source>
        <translation>Der Treiber ist entfernt, und der freie Treiber nouveau ist nicht gesperrt. Das alte Kernelmodul bleibt bis zum Neustart des Rechners geladen.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s installer cannot run while the desktop is running. The machine will boot into text mode, install the driver, which takes a few minutes, and restart again by itself. If that fails, all changes are rolled back.</source>
        <translation>Der NVIDIA-Installer kann nicht laufen, solange der Desktop läuft. Der Rechner startet im Textmodus, installiert den Treiber, was einige Minuten dauert, und startet von selbst noch einmal neu. Schlägt das fehl, werden alle Änderungen zurückgenommen.</translation>
    </message>
    <message>
        <source>The driver is installed. Its kernel module is ready, and will be loaded when the machine restarts.</source>
        <translation>Der Treiber ist installiert. Sein Kernelmodul ist bereit und wird beim Neustart des Rechners geladen.</translation>
    </message>
    <message>
        <source>The kernel loads the driver at boot, so the fix needs a restart.</source>
        <translation>Der Kernel lädt den Treiber beim Systemstart, daher braucht die Korrektur einen Neustart.</translation>
    </message>
    <message>
        <source>The driver change failed, and was rolled back during boot.</source>
        <translation>Die Treiberänderung ist fehlgeschlagen und wurde beim Systemstart zurückgenommen.</translation>
    </message>
    <message>
        <source>To use it, add this toolkit to your terminal&apos;s PATH.</source>
        <translation>Um nvcc zu verwenden, fügen Sie dieses Toolkit dem PATH Ihres Terminals hinzu.</translation>
    </message>
    <message>
        <source>Your shell&apos;s startup file has no lines from the wizard</source>
        <translation>Die Startdatei Ihrer Shell enthält keine Zeilen des Assistenten</translation>
    </message>
    <message>
        <source>An earlier run was interrupted</source>
        <translation>Ein früherer Vorgang wurde unterbrochen</translation>
    </message>
    <message>
        <source>Resume the build</source>
        <translation>Build fortsetzen</translation>
    </message>
    <message>
        <source>Before restarting, you will see what to expect and how to undo the change.</source>
        <translation>Vor dem Neustart erfahren Sie, was Sie erwartet und wie Sie die Änderung rückgängig machen.</translation>
    </message>
    <message>
        <source>Secure Boot is blocking the driver</source>
        <translation>Secure Boot blockiert den Treiber</translation>
    </message>
    <message>
        <source>The kernel module&apos;s signing key (MOK) was not enrolled at the last boot.</source>
        <translation>Der Signaturschlüssel des Kernelmoduls (MOK) wurde beim letzten Systemstart nicht registriert.</translation>
    </message>
    <message>
        <source>Roll back the run with these undo commands, which were approved with its plan</source>
        <translation>Den Vorgang mit diesen Befehlen zurücknehmen, die mit seinem Plan genehmigt wurden</translation>
    </message>
    <message>
        <source>Finish the run with these commands, as it is too late to roll back</source>
        <translation>Den Vorgang mit diesen Befehlen abschließen, da er sich nicht mehr zurücknehmen lässt</translation>
    </message>
    <message>
        <source>Continue with these commands, starting with the one that was interrupted</source>
        <translation>Mit diesen Befehlen fortfahren, beginnend mit dem unterbrochenen</translation>
    </message>
    <message>
        <source>Resume the interrupted build</source>
        <translation>Den unterbrochenen Build fortsetzen</translation>
    </message>
    <message>
        <source>The interrupted run was: %1</source>
        <translation>Der unterbrochene Vorgang war: %1</translation>
    </message>
    <message>
        <source>You can cancel the build instead (cuda-wizard undo).</source>
        <translation>Sie können den Build stattdessen verwerfen (cuda-wizard undo).</translation>
    </message>
    <message>
        <source>Clean up after an interrupted run</source>
        <translation>Nach einem unterbrochenen Vorgang aufräumen</translation>
    </message>
    <message>
        <source>The last change was permanent, and cannot be undone.</source>
        <translation>Die letzte Änderung war endgültig und lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>The last change, &quot;%1&quot;, was permanent. This undoes the change before it.</source>
        <translation>Die letzte Änderung, „%1“, war endgültig. Dies macht die Änderung davor rückgängig.</translation>
    </message>
    <message>
        <source>More than one installation matches.</source>
        <translation>Mehr als eine Installation passt dazu.</translation>
    </message>
    <message>
        <source>Found instead: %1</source>
        <translation>Stattdessen gefunden: %1</translation>
    </message>
    <message>
        <source>%1 is missing, perhaps because its disk is not mounted, so the wizard keeps its record of %2. To remove the record, uninstall that item by name.</source>
        <translation>%1 fehlt, vielleicht weil der Datenträger nicht eingehängt ist. Der Assistent behält daher seinen Eintrag zu %2. Um den Eintrag zu entfernen, deinstallieren Sie dieses Element namentlich.</translation>
    </message>
    <message>
        <source>There is no %1 in %2 that the wizard can upgrade.</source>
        <translation>In %2 gibt es kein %1, das der Assistent aktualisieren kann.</translation>
    </message>
    <message>
        <source>%1 (%2) was not compiled for the %3.</source>
        <translation>%1 (%2) wurde nicht für die %3 kompiliert.</translation>
    </message>
    <message>
        <source>%1 needs cuDNN %2, which %3 does not include.</source>
        <translation>%1 braucht cuDNN %2, das in %3 nicht enthalten ist.</translation>
    </message>
    <message>
        <source>%1 needs Python %2 to %3, but the chosen version is %4.</source>
        <translation>%1 braucht Python %2 bis %3, gewählt ist aber %4.</translation>
    </message>
    <message>
        <source>CUDA %1 needs gcc %2 or older, which is not available on this system.</source>
        <translation>CUDA %1 braucht gcc %2 oder älter, der auf diesem System nicht verfügbar ist.</translation>
    </message>
    <message>
        <source>The build needs glibc %1 or older, but would have to use %2.</source>
        <translation>Der Build braucht glibc %1 oder älter, müsste aber %2 verwenden.</translation>
    </message>
    <message>
        <source>nvcc needs a C++ compiler (gcc %1 or older), but this system has no default compiler.</source>
        <translation>nvcc braucht einen C++-Compiler (gcc %1 oder älter), aber dieses System hat keinen Standardcompiler.</translation>
    </message>
    <message>
        <source>%1 will be installed for use by nvcc only.</source>
        <translation>%1 wird nur für nvcc installiert.</translation>
    </message>
    <message>
        <source>nvcc will use %1, and the default compiler does not change.</source>
        <translation>nvcc wird %1 verwenden, der Standardcompiler bleibt unverändert.</translation>
    </message>
    <message>
        <source>conda-forge has a suitable compiler, but cannot be reached.</source>
        <translation>conda-forge hat einen passenden Compiler, ist aber nicht erreichbar.</translation>
    </message>
    <message>
        <source>Or make nvcc accept the default compiler, at the risk of wrong results (%1).</source>
        <translation>Oder lassen Sie nvcc den Standardcompiler akzeptieren, auch wenn das falsche Ergebnisse liefern kann (%1).</translation>
    </message>
    <message>
        <source>This line implies CUDA %1.</source>
        <translation>Aus dieser Zeile ergibt sich CUDA %1.</translation>
    </message>
    <message>
        <source>The container image does not determine the CUDA version, because the packages include their own CUDA.</source>
        <translation>Das Container-Image bestimmt nicht die CUDA-Version, denn die Pakete enthalten ihr eigenes CUDA.</translation>
    </message>
    <message>
        <source>This line and similar ones are ignored: NVIDIA&apos;s libraries are installed in the versions that %1 needs.</source>
        <translation>Diese und ähnliche Zeilen werden ignoriert: NVIDIAs Bibliotheken werden in den Versionen installiert, die %1 braucht.</translation>
    </message>
    <message>
        <source>The wizard chose %1, which is not what the project asks for in %2</source>
        <translation>Der Assistent hat %1 gewählt. Das Projekt verlangt etwas anderes in %2</translation>
    </message>
    <message>
        <source>The build for CUDA %1 was chosen because it suits this machine. The project asks for CUDA %2 in %3</source>
        <translation>Der Build für CUDA %1 wurde gewählt, weil er zu diesem Rechner passt. Das Projekt verlangt CUDA %2 in %3</translation>
    </message>
    <message>
        <source>No driver supports both GPUs: the %1 needs driver %2 or older, and the %3 needs driver %4 or newer.</source>
        <translation>Kein Treiber unterstützt beide GPUs: Die %1 braucht Treiber %2 oder älter, die %3 Treiber %4 oder neuer.</translation>
    </message>
    <message>
        <source>No driver supports both GPUs: the %1 needs the proprietary kernel module, and the %2 needs the open one.</source>
        <translation>Kein Treiber unterstützt beide GPUs: Die %1 braucht das proprietäre Kernelmodul, die %2 das offene.</translation>
    </message>
    <message>
        <source>%1 is already installed in %2 and is kept. The other versions are chosen to match it.</source>
        <translation>%1 ist bereits in %2 installiert und bleibt erhalten. Die übrigen Versionen werden passend dazu gewählt.</translation>
    </message>
    <message>
        <source>%1 has to be built from source: its wheel, made for CUDA %2, is not compatible.</source>
        <translation>%1 muss aus dem Quellcode gebaut werden: Sein Wheel für CUDA %2 ist nicht kompatibel.</translation>
    </message>
    <message>
        <source>%1 is the newest compatible CUDA build on conda-forge.</source>
        <translation>%1 ist der neueste kompatible CUDA-Build auf conda-forge.</translation>
    </message>
    <message>
        <source>%1 (%2) is the most suitable build of the requested version.</source>
        <translation>%1 (%2) ist der am besten passende Build der verlangten Version.</translation>
    </message>
    <message>
        <source>%1 (%2) is the newest build that supports the GPU and its current driver.</source>
        <translation>%1 (%2) ist der neueste Build, der die GPU und ihren jetzigen Treiber unterstützt.</translation>
    </message>
    <message>
        <source>It is added to %1, without changing anything already installed there.</source>
        <translation>Es wird zu %1 hinzugefügt; was dort schon ist, bleibt unverändert.</translation>
    </message>
    <message>
        <source>It gets its own environment, created with %1.</source>
        <translation>Es erhält eine eigene Umgebung, erstellt mit %1.</translation>
    </message>
    <message>
        <source>The wheel of %1 was not compiled for the %2.</source>
        <translation>Das Wheel von %1 wurde nicht für die %2 kompiliert.</translation>
    </message>
    <message>
        <source>%1 has no precompiled code for the %2. The driver has to compile it on first use, which takes minutes and may fail.</source>
        <translation>%1 hat keinen vorkompilierten Code für die %2. Der Treiber muss ihn bei der ersten Verwendung kompilieren, was Minuten dauert und fehlschlagen kann.</translation>
    </message>
    <message>
        <source>%1 requires a TensorRT version that pip cannot install, so the wizard installs TensorFlow&apos;s corrected release, post1.</source>
        <translation>%1 verlangt eine TensorRT-Version, die pip nicht installieren kann. Der Assistent installiert daher das korrigierte TensorFlow-Release post1.</translation>
    </message>
    <message>
        <source>%1 needs Python %2 to %3, and none of those is installed. The wizard installs %4 with %5, and leaves the system&apos;s Python unchanged.</source>
        <translation>%1 braucht Python %2 bis %3, und keines davon ist installiert. Der Assistent installiert %4 mit %5 und lässt das Python des Systems unverändert.</translation>
    </message>
    <message>
        <source>%1 is known to fail on the %2. Use a newer release, or NVIDIA&apos;s container.</source>
        <translation>%1 scheitert bekanntermaßen auf der %2. Nehmen Sie eine neuere Version oder den Container von NVIDIA.</translation>
    </message>
    <message>
        <source>Building %1 from source takes hours, and about %2 of disk space. An interrupted build resumes where it stopped.</source>
        <translation>%1 aus dem Quellcode zu bauen dauert Stunden und braucht etwa %2 Speicherplatz. Ein unterbrochener Build wird an derselben Stelle fortgesetzt.</translation>
    </message>
    <message>
        <source>No GPU was found, so the build targets compute capability %1. You can choose another GPU (--gpu).</source>
        <translation>Es wurde keine GPU gefunden, daher wird für Compute Capability %1 gebaut. Sie können eine andere GPU wählen (--gpu).</translation>
    </message>
    <message>
        <source>The build is planned only because you asked for it. It is more likely to succeed in a container with an older distribution.</source>
        <translation>Der Build ist nur geplant, weil Sie ihn verlangt haben. In einem Container mit einer älteren Distribution gelingt er eher.</translation>
    </message>
    <message>
        <source>The developers of %1 build it with clang, but no compatible clang is installed. With gcc the build may fail.</source>
        <translation>Die Entwickler von %1 bauen es mit clang, aber kein passendes ist installiert. Mit gcc kann der Build fehlschlagen.</translation>
    </message>
    <message>
        <source>%1 includes its own CUDA, so it needs only the driver.</source>
        <translation>%1 bringt sein eigenes CUDA mit und braucht daher nur den Treiber.</translation>
    </message>
    <message>
        <source>%1 is the newest allowed release that works with %2 on this GPU.</source>
        <translation>%1 ist die neueste erlaubte Version, die auf dieser GPU zu %2 passt.</translation>
    </message>
    <message>
        <source>The project offers several GPU variants, and %1 was chosen.</source>
        <translation>Das Projekt bietet mehrere GPU-Varianten, gewählt wurde %1.</translation>
    </message>
    <message>
        <source>For CUDA older than 12, conda-forge has the libraries but not nvcc. To compile CUDA code, install the toolkit another way.</source>
        <translation>Für CUDA vor Version 12 hat conda-forge die Bibliotheken, aber kein nvcc. Um CUDA-Code zu kompilieren, installieren Sie das Toolkit auf anderem Weg.</translation>
    </message>
    <message>
        <source>%1 includes its own cuDNN, which cannot be left out.</source>
        <translation>%1 bringt sein eigenes cuDNN mit, das sich nicht weglassen lässt.</translation>
    </message>
    <message>
        <source>%1 in %2 is a CPU-only build. It cannot use the GPU with any driver or toolkit.</source>
        <translation>%1 in %2 ist ein reiner CPU-Build. Er kann die GPU mit keinem Treiber und keinem Toolkit nutzen.</translation>
    </message>
    <message>
        <source>The %1 in %2 is not compatible with the versions that you asked for.</source>
        <translation>%1 in %2 ist mit den gewünschten Versionen nicht kompatibel.</translation>
    </message>
    <message>
        <source>The wizard does not replace packages in your environment. Uninstall it there yourself, or let the wizard create a new environment (leave out --python).</source>
        <translation>Der Assistent ersetzt keine Pakete in Ihrer Umgebung. Deinstallieren Sie es dort selbst, oder lassen Sie den Assistenten eine neue Umgebung anlegen (ohne --python).</translation>
    </message>
    <message>
        <source>The %1 was left out, because driver %2 is in use for another GPU and does not support this one.</source>
        <translation>Die %1 bleibt unberücksichtigt, da Treiber %2 für eine andere GPU verwendet wird und diese nicht unterstützt.</translation>
    </message>
    <message>
        <source>%1 in %2 works now, but would stop working with driver %3.</source>
        <translation>%1 in %2 funktioniert jetzt, mit Treiber %3 aber nicht mehr.</translation>
    </message>
    <message>
        <source>%1 in %2 works with the cuDNN %3 in %4, but would stop working with %5.</source>
        <translation>%1 in %2 funktioniert mit dem cuDNN %3 in %4, mit %5 aber nicht mehr.</translation>
    </message>
    <message>
        <source>Install it yourself afterwards, from %1</source>
        <translation>Installieren Sie es danach selbst, von %1</translation>
    </message>
    <message>
        <source>The closest compatible versions are %1.</source>
        <translation>Die nächstliegende kompatible Kombination ist %1.</translation>
    </message>
    <message>
        <source>If you use only the %1 (--gpu %2), you can install %3.</source>
        <translation>Wenn Sie nur die %1 verwenden (--gpu %2), können Sie %3 installieren.</translation>
    </message>
    <message>
        <source>WSL1 has no access to the GPU. Convert this distribution by running &quot;wsl --set-version NAME 2&quot; in Windows, or install a toolkit only to build programs (--no-driver).</source>
        <translation>WSL1 hat keinen Zugriff auf die GPU. Stellen Sie diese Distribution um, indem Sie in Windows „wsl --set-version NAME 2“ ausführen, oder installieren Sie ein Toolkit nur zum Bauen von Programmen (--no-driver).</translation>
    </message>
    <message>
        <source>The wizard can install %1 only on %2 processors, but this machine is %3.</source>
        <translation>Der Assistent kann %1 nur auf %2-Prozessoren installieren, dieser Rechner ist aber %3.</translation>
    </message>
    <message>
        <source>No driver of branch %1 that supports the GPU is available for this system.</source>
        <translation>Für dieses System ist kein Treiber des Zweigs %1 verfügbar, der die GPU unterstützt.</translation>
    </message>
    <message>
        <source>That installation method offers no driver that supports both the GPU and CUDA %1. Driver %2 or later is needed.</source>
        <translation>Diese Installationsmethode bietet keinen Treiber, der die GPU und CUDA %1 unterstützt. Nötig ist Treiber %2 oder neuer.</translation>
    </message>
    <message>
        <source>The wheel of %1 is not compatible, and it cannot be built from source for the %2.</source>
        <translation>Das Wheel von %1 ist nicht kompatibel, und für die %2 lässt es sich nicht aus dem Quellcode bauen.</translation>
    </message>
    <message>
        <source>%1 would use Python %2, which the project does not allow in %3</source>
        <translation>%1 würde Python %2 verwenden, was das Projekt hier nicht erlaubt: %3</translation>
    </message>
    <message>
        <source>%1 needs Python %2 to %3, but %4 is version %5. Let the wizard create a new environment with a compatible Python (leave out --python).</source>
        <translation>%1 braucht Python %2 bis %3, aber %4 hat Version %5. Lassen Sie den Assistenten eine neue Umgebung mit einem kompatiblen Python anlegen (ohne --python).</translation>
    </message>
    <message>
        <source>%1 has NVIDIA&apos;s wheels for CUDA %2. %3 needs the wheels for CUDA %4, which would overwrite their files. Let the wizard create a new environment (leave out --python).</source>
        <translation>%1 enthält NVIDIAs Wheels für CUDA %2. %3 braucht die Wheels für CUDA %4, die deren Dateien überschreiben würden. Lassen Sie den Assistenten eine neue Umgebung anlegen (ohne --python).</translation>
    </message>
    <message>
        <source>%1 has to be installed into a toolkit, but this installation includes none. Choose another installation method.</source>
        <translation>%1 muss in ein Toolkit installiert werden, diese Installation enthält aber keines. Wählen Sie eine andere Installationsmethode.</translation>
    </message>
    <message>
        <source>%1 includes its own cuDNN, which is not version %2.</source>
        <translation>%1 enthält ein eigenes cuDNN, das nicht Version %2 ist.</translation>
    </message>
    <message>
        <source>%1 for CUDA %2 does not support the %3.</source>
        <translation>%1 für CUDA %2 unterstützt die %3 nicht.</translation>
    </message>
    <message>
        <source>Install into another folder, or install that cuDNN anyway (--cudnn %1).</source>
        <translation>Installieren Sie in einen anderen Ordner, oder installieren Sie dieses cuDNN trotzdem (--cudnn %1).</translation>
    </message>
    <message>
        <source>The checksum of %1 does not match the file that NVIDIA published. It is damaged, or has been changed.</source>
        <translation>Die Prüfsumme von %1 stimmt nicht mit der von NVIDIA veröffentlichten Datei überein. Die Datei ist beschädigt oder wurde verändert.</translation>
    </message>
    <message>
        <source>If you trust where it came from, you can continue anyway (--force).</source>
        <translation>Wenn Sie der Quelle vertrauen, können Sie trotzdem fortfahren (--force).</translation>
    </message>
    <message>
        <source>%1 for CUDA %2 is only available after logging in to NVIDIA&apos;s website. Download it there, and give the wizard the file.</source>
        <translation>%1 für CUDA %2 ist nur nach Anmeldung auf der Website von NVIDIA erhältlich. Laden Sie es dort herunter und geben Sie dem Assistenten die Datei.</translation>
    </message>
    <message>
        <source>The server has no %1 that is compatible with CUDA %2.</source>
        <translation>Der Server hat kein %1, das mit CUDA %2 kompatibel ist.</translation>
    </message>
    <message>
        <source>The server has no compatible %1.</source>
        <translation>Der Server hat kein kompatibles %1.</translation>
    </message>
    <message>
        <source>The wizard knows no release of %1 that meets the project&apos;s requirement in %2</source>
        <translation>Der Assistent kennt keine Version von %1, die diese Anforderung des Projekts erfüllt: %2</translation>
    </message>
    <message>
        <source>The wizard does not install a driver: there is no NVIDIA GPU, and you can build programs without a driver.</source>
        <translation>Der Assistent installiert keinen Treiber: Es gibt keine NVIDIA-GPU, und Programme lassen sich auch ohne Treiber bauen.</translation>
    </message>
    <message>
        <source>The wizard does not install a driver.</source>
        <translation>Der Assistent installiert keinen Treiber.</translation>
    </message>
    <message>
        <source>The wizard installs drivers only on %1. On this machine, install your distribution&apos;s driver.</source>
        <translation>Der Assistent installiert Treiber nur auf %1. Installieren Sie auf diesem Rechner den Treiber Ihrer Distribution.</translation>
    </message>
    <message>
        <source>Driver %1 stays: it supports CUDA %2.</source>
        <translation>Treiber %1 bleibt: Er unterstützt CUDA %2.</translation>
    </message>
    <message>
        <source>The distribution has no compatible driver.</source>
        <translation>Die Distribution hat keinen kompatiblen Treiber.</translation>
    </message>
    <message>
        <source>CUDA %1 is the newest release available.</source>
        <translation>CUDA %1 ist die neueste verfügbare Version.</translation>
    </message>
    <message>
        <source>CUDA %1 is the newest that has a compatible %2.</source>
        <translation>CUDA %1 ist die neueste Version, für die es ein kompatibles %2 gibt.</translation>
    </message>
    <message>
        <source>CUDA %1 is installed from conda-forge into one of your environments. No separate toolkit is needed.</source>
        <translation>CUDA %1 wird von conda-forge in eine Ihrer Umgebungen installiert. Ein separates Toolkit ist nicht nötig.</translation>
    </message>
    <message>
        <source>No CUDA Toolkit is needed: NVIDIA&apos;s wheels include the CUDA %1 libraries.</source>
        <translation>Es wird kein CUDA Toolkit gebraucht: NVIDIAs Wheels bringen die Bibliotheken von CUDA %1 mit.</translation>
    </message>
    <message>
        <source>No CUDA Toolkit is needed: the wheels of %1 include CUDA %2 and cuDNN.</source>
        <translation>Kein CUDA Toolkit nötig: Die Wheels von %1 bringen CUDA %2 und cuDNN mit.</translation>
    </message>
    <message>
        <source>CUDA %1 is added for building extensions, and matches the CUDA version of the wheels. %2 itself does not need it.</source>
        <translation>CUDA %1 wird zum Bauen von Erweiterungen hinzugefügt und passt zur CUDA-Version der Wheels. %2 selbst braucht es nicht.</translation>
    </message>
    <message>
        <source>CUDA %1 stays: it is already in %2, and it is compatible.</source>
        <translation>CUDA %1 bleibt: Es ist bereits in %2 und ist kompatibel.</translation>
    </message>
    <message>
        <source>CUDA %1 is chosen because the wheel of %2 works only with that release series.</source>
        <translation>CUDA %1 wurde gewählt, weil das Wheel von %2 nur mit dieser Versionsreihe funktioniert.</translation>
    </message>
    <message>
        <source>CUDA %1 matches the version that you asked for.</source>
        <translation>CUDA %1 entspricht der gewünschten Version.</translation>
    </message>
    <message>
        <source>CUDA %1 is the compatible release closest to the one that %2 was made for.</source>
        <translation>CUDA %1 ist die kompatible Version, die der für %2 vorgesehenen am nächsten kommt.</translation>
    </message>
    <message>
        <source>CUDA %1 is the newest compatible release for that installation method.</source>
        <translation>CUDA %1 ist die neueste kompatible Version für diese Installationsmethode.</translation>
    </message>
    <message>
        <source>It comes as NVIDIA&apos;s package %1, which never upgrades to another release series and includes no driver.</source>
        <translation>Es kommt als NVIDIA-Paket %1, das nie auf eine andere Versionsreihe aktualisiert wird und keinen Treiber enthält.</translation>
    </message>
    <message>
        <source>It is not available as an installable package in any repository for this release of your distribution.</source>
        <translation>Kein Repository für diese Version Ihrer Distribution bietet es als installierbares Paket an.</translation>
    </message>
    <message>
        <source>Its runfile is not available.</source>
        <translation>Sein Runfile ist nicht verfügbar.</translation>
    </message>
    <message>
        <source>It comes from NVIDIA&apos;s runfile. The driver in that runfile is not installed.</source>
        <translation>Es kommt aus dem Runfile von NVIDIA. Der darin enthaltene Treiber wird nicht installiert.</translation>
    </message>
    <message>
        <source>%1 stays: it is already in that toolkit, and it is compatible.</source>
        <translation>%1 bleibt: Es ist bereits in diesem Toolkit und ist kompatibel.</translation>
    </message>
    <message>
        <source>%1 matches the version that you asked for.</source>
        <translation>%1 entspricht der gewünschten Version.</translation>
    </message>
    <message>
        <source>%1 is the last version that supports the %2.</source>
        <translation>%1 ist die letzte Version, die die %2 unterstützt.</translation>
    </message>
    <message>
        <source>%1 is the newest version that does not break the installed frameworks.</source>
        <translation>%1 ist die neueste Version, mit der die installierten Frameworks weiter funktionieren.</translation>
    </message>
    <message>
        <source>%1 is the newest available version that %2 can load.</source>
        <translation>%1 ist die neueste verfügbare Version, die %2 laden kann.</translation>
    </message>
    <message>
        <source>%1 is the newest available version for CUDA %2.</source>
        <translation>%1 ist die neueste verfügbare Version für CUDA %2.</translation>
    </message>
    <message>
        <source>No cuDNN is added. To install one, specify its version.</source>
        <translation>Es wird kein cuDNN hinzugefügt. Um eines zu installieren, geben Sie seine Version an.</translation>
    </message>
    <message>
        <source>The project&apos;s files list no package that is known to use an NVIDIA GPU. If the project needs a framework, choose one (--for).</source>
        <translation>Die Projektdateien nennen kein Paket, das bekanntermaßen eine NVIDIA-GPU nutzt. Wenn das Projekt ein Framework braucht, wählen Sie eines (--for).</translation>
    </message>
    <message>
        <source>%1 has no PyTorch, TensorFlow or JAX to match the other versions to. Choose a framework to add (--for).</source>
        <translation>%1 hat kein PyTorch, TensorFlow oder JAX, nach dem sich die übrigen Versionen richten könnten. Wählen Sie ein Framework zum Hinzufügen (--for).</translation>
    </message>
    <message>
        <source>The wizard does not replace packages in your environment. Let it create a new environment (leave out --python).</source>
        <translation>Der Assistent ersetzt keine Pakete in Ihrer Umgebung. Lassen Sie ihn eine neue Umgebung anlegen (ohne --python).</translation>
    </message>
    <message>
        <source>No compatible combination of versions was found.</source>
        <translation>Es wurde keine kompatible Kombination von Versionen gefunden.</translation>
    </message>
    <message>
        <source>To use those versions, add: %1</source>
        <translation>Um diese Versionen zu verwenden, ergänzen Sie: %1</translation>
    </message>
    <message>
        <source>The GPU %1 is not in the catalog, so it is treated as one of the newest. Verify will show whether these versions work on it.</source>
        <translation>Die GPU %1 steht nicht im Katalog und wird daher wie eine der neuesten behandelt. Der Test zeigt, ob die Kombination auf ihr funktioniert.</translation>
    </message>
    <message>
        <source>CUDA %1 is older than the %2. Compile for compute capability %3: that code runs on this GPU, but cannot use its newest features.</source>
        <translation>CUDA %1 ist älter als die %2. Kompilieren Sie für Compute Capability %3: Dieser Code läuft auf der GPU, nutzt aber ihre neuesten Funktionen nicht.</translation>
    </message>
    <message>
        <source>The %1 works now, but the new driver does not support it.</source>
        <translation>Die %1 funktioniert jetzt, aber der neue Treiber unterstützt sie nicht.</translation>
    </message>
    <message>
        <source>The %1 was not considered when these versions were chosen, and may not work with them.</source>
        <translation>Die %1 wurde bei der Wahl dieser Versionen nicht berücksichtigt und funktioniert damit möglicherweise nicht.</translation>
    </message>
    <message>
        <source>The driver supports CUDA %1 only in part: it cannot load PTX code, so compile machine code for your GPU. Driver %2 has no such limit.</source>
        <translation>Der Treiber unterstützt CUDA %1 nur teilweise: Er kann keinen PTX-Code laden, kompilieren Sie also Maschinencode für Ihre GPU. Treiber %2 hat diese Einschränkung nicht.</translation>
    </message>
    <message>
        <source>%1 is untested: it is a preview, has a known defect, or is newer than the wizard&apos;s catalog.</source>
        <translation>%1 ist ungetestet: Es ist eine Vorabversion, hat einen bekannten Fehler oder ist neuer als der Katalog des Assistenten.</translation>
    </message>
    <message>
        <source>No %1 is available for these versions, so it stays only in the toolkit that has it now.</source>
        <translation>Für diese Versionen ist kein %1 verfügbar, daher bleibt es nur in dem Toolkit, das es jetzt enthält.</translation>
    </message>
    <message>
        <source>This release has patches, and not all of them are in the same folder as your file: %1</source>
        <translation>Zu dieser Version gibt es Patches, und nicht alle sind im selben Ordner wie Ihre Datei: %1</translation>
    </message>
    <message>
        <source>This is a Jetson, which needs the CUDA and the wheels from its JetPack. The versions shown here are for other machines.</source>
        <translation>Dies ist ein Jetson, der das CUDA und die Wheels aus seinem JetPack braucht. Die hier gezeigten Versionen sind für andere Rechner.</translation>
    </message>
    <message>
        <source>The wizard&apos;s catalog describes x86_64. Some releases are not available on %1.</source>
        <translation>Der Katalog des Assistenten beschreibt x86_64. Auf %1 sind manche Versionen nicht verfügbar.</translation>
    </message>
    <message>
        <source>Changes to the system are in progress.</source>
        <translation>Am System werden gerade Änderungen vorgenommen.</translation>
    </message>
    <message>
        <source>Another instance of the wizard is running.</source>
        <translation>Eine andere Instanz des Assistenten läuft bereits.</translation>
    </message>
    <message>
        <source>This wizard knows only releases published up to %1, so newer versions may exist. Update the wizard to see them.</source>
        <translation>Dieser Assistent kennt nur Versionen, die bis %1 erschienen sind; es kann also neuere geben. Aktualisieren Sie den Assistenten, um sie zu sehen.</translation>
    </message>
    <message>
        <source>The kernel, the libraries and the settings were not checked, because this saved machine does not record them.</source>
        <translation>Kernel, Bibliotheken und Einstellungen wurden nicht geprüft, da dieser gespeicherte Rechner sie nicht enthält.</translation>
    </message>
    <message>
        <source>The environment variables of a new terminal were not checked, because the login shell did not respond.</source>
        <translation>Die Umgebungsvariablen eines neuen Terminals wurden nicht geprüft, da die Login-Shell nicht geantwortet hat.</translation>
    </message>
    <message>
        <source>The packages in %1 were not checked, because time ran out. You can check one environment at a time (--python).</source>
        <translation>Die Pakete in %1 wurden nicht geprüft, da die Zeit nicht reichte. Sie können jede Umgebung einzeln prüfen (--python).</translation>
    </message>
    <message>
        <source>No Python environment was found, so none was examined. If yours is in an unusual place, specify it (--python).</source>
        <translation>Es wurde keine Python-Umgebung gefunden und daher keine untersucht. Liegt Ihre an einem unüblichen Ort, geben Sie sie an (--python).</translation>
    </message>
    <message>
        <source>Programs cannot use the GPU on this machine. Start by fixing the first error.</source>
        <translation>Programme können die GPU auf diesem Rechner nicht nutzen. Beheben Sie zuerst den ersten Fehler.</translation>
    </message>
    <message>
        <source>Install a compatible driver</source>
        <translation>Kompatiblen Treiber installieren</translation>
    </message>
    <message>
        <source>Remove the driver to reinstall it</source>
        <translation>Treiber zur Neuinstallation entfernen</translation>
    </message>
    <message>
        <source>No fix is needed if you use the other GPU for CUDA. To see which versions support all GPUs, run: cuda-wizard recommend --gpu all</source>
        <translation>Wenn Sie die andere GPU für CUDA nutzen, ist nichts zu tun. Um zu sehen, welche Versionen alle GPUs unterstützen, führen Sie aus: cuda-wizard recommend --gpu all</translation>
    </message>
    <message>
        <source>Show versions for all GPUs</source>
        <translation>Versionen für alle GPUs anzeigen</translation>
    </message>
    <message>
        <source>It is in LD_PRELOAD, but the wizard found no shell start-up file that adds it.</source>
        <translation>Es steht in LD_PRELOAD, aber der Assistent fand keine Shell-Startdatei, die es einträgt.</translation>
    </message>
    <message>
        <source>That folder is in LD_LIBRARY_PATH, but the wizard found no shell start-up file that adds it.</source>
        <translation>Dieser Ordner steht in LD_LIBRARY_PATH, aber der Assistent fand keine Shell-Startdatei, die ihn einträgt.</translation>
    </message>
    <message>
        <source>It is in the ldconfig cache.</source>
        <translation>Es steht im Cache von ldconfig.</translation>
    </message>
    <message>
        <source>That folder is a standard system library folder.</source>
        <translation>Dieser Ordner ist ein Standardordner für Systembibliotheken.</translation>
    </message>
    <message>
        <source>It is used instead of %1.</source>
        <translation>Es wird anstelle von %1 verwendet.</translation>
    </message>
    <message>
        <source>%1 contains &quot;%2&quot;, but the wizard found no shell start-up file that sets it.</source>
        <translation>%1 enthält „%2“, aber der Assistent fand keine Shell-Startdatei, die das setzt.</translation>
    </message>
    <message>
        <source>The cuDNN in %1 was copied without its symbolic links, so each library is there several times. That wastes %2, causes ldconfig warnings, and can make programs load one library twice.</source>
        <translation>Das cuDNN in %1 wurde ohne seine symbolischen Links kopiert, daher ist jede Bibliothek mehrfach vorhanden. Das verschwendet %2, führt zu Warnungen von ldconfig, und Programme laden eine Bibliothek womöglich doppelt.</translation>
    </message>
    <message>
        <source>%1 is a copy where there should be a symbolic link.</source>
        <translation>%1 ist eine Kopie, sollte aber ein symbolischer Link sein.</translation>
    </message>
    <message>
        <source>Replace the copies with symbolic links, and run: sudo ldconfig</source>
        <translation>Ersetzen Sie die Kopien durch symbolische Links und führen Sie aus: sudo ldconfig</translation>
    </message>
    <message>
        <source>Reinstall cuDNN</source>
        <translation>cuDNN neu installieren</translation>
    </message>
    <message>
        <source>Reinstall cuDNN completely: %1</source>
        <translation>Installieren Sie cuDNN vollständig neu: %1</translation>
    </message>
    <message>
        <source>Could not check whether the libraries that %1 loads from other folders match its version.</source>
        <translation>Es ließ sich nicht prüfen, ob die Bibliotheken, die %1 aus anderen Ordnern lädt, dieselbe Version haben.</translation>
    </message>
    <message>
        <source>The cuDNN %1 in %2 finds libraries from cuDNN %3. If it loads one, its first convolution fails with SUBLIBRARY_VERSION_MISMATCH.</source>
        <translation>Das cuDNN %1 in %2 findet Bibliotheken von cuDNN %3. Lädt es eine davon, scheitert die erste Faltung mit SUBLIBRARY_VERSION_MISMATCH.</translation>
    </message>
    <message>
        <source>Make both cuDNN versions the same, remove the other one from the library search path, or run: %1</source>
        <translation>Gleichen Sie beide cuDNN-Versionen an, entfernen Sie die andere aus dem Bibliothekssuchpfad, oder führen Sie aus: %1</translation>
    </message>
    <message>
        <source>%1 is really a cuDNN of another major version. Major versions are not interchangeable, because their libraries and functions differ.</source>
        <translation>%1 ist in Wahrheit ein cuDNN einer anderen Hauptversion. Hauptversionen sind nicht austauschbar, da sich ihre Bibliotheken und Funktionen unterscheiden.</translation>
    </message>
    <message>
        <source>Delete that file or link, and install the version that your program needs: %1</source>
        <translation>Löschen Sie diese Datei bzw. diesen Link und installieren Sie die Version, die Ihr Programm braucht: %1</translation>
    </message>
    <message>
        <source>The cuDNN in %1 is missing some of its libraries, so it loads and then aborts at its first convolution.</source>
        <translation>Dem cuDNN in %1 fehlen einige Bibliotheken. Es wird geladen und bricht dann bei der ersten Faltung ab.</translation>
    </message>
    <message>
        <source>The library search path has no %1.</source>
        <translation>Im Bibliothekssuchpfad fehlt %1.</translation>
    </message>
    <message>
        <source>Found on this machine: %1.</source>
        <translation>Auf diesem Rechner gefunden: %1.</translation>
    </message>
    <message>
        <source>Remove the toolkit to reinstall it</source>
        <translation>Toolkit zur Neuinstallation entfernen</translation>
    </message>
    <message>
        <source>Could not check whether the driver&apos;s packages match each other, because they cannot be listed.</source>
        <translation>Es ließ sich nicht prüfen, ob die Treiberpakete zueinander passen, da sie sich nicht auflisten lassen.</translation>
    </message>
    <message>
        <source>Not fully installed: %1</source>
        <translation>Nicht vollständig installiert: %1</translation>
    </message>
    <message>
        <source>The driver&apos;s packages have different versions. This happens when they come from two repositories or driver branches.</source>
        <translation>Die Treiberpakete haben unterschiedliche Versionen. Das passiert, wenn sie aus zwei Repositorys oder Treiberzweigen stammen.</translation>
    </message>
    <message>
        <source>Loaded: %1, according to /proc/driver/nvidia/version</source>
        <translation>Geladen: %1, laut /proc/driver/nvidia/version</translation>
    </message>
    <message>
        <source>The driver&apos;s libraries are version %1, but the loaded kernel module is still %2. This happens when the driver is upgraded while it is running.</source>
        <translation>Die Treiberbibliotheken haben Version %1, das geladene Kernelmodul aber noch %2. Das passiert, wenn der Treiber im laufenden Betrieb aktualisiert wird.</translation>
    </message>
    <message>
        <source>Remove the driver&apos;s libraries from the container image, so that the host&apos;s are used, and start the container again.</source>
        <translation>Entfernen Sie die Treiberbibliotheken aus dem Container-Image, damit die des Hosts verwendet werden, und starten Sie den Container erneut.</translation>
    </message>
    <message>
        <source>Remove %1 from the library search path (see /etc/ld.so.conf.d), and run: sudo ldconfig</source>
        <translation>Entfernen Sie %1 aus dem Bibliothekssuchpfad (siehe /etc/ld.so.conf.d) und führen Sie aus: sudo ldconfig</translation>
    </message>
    <message>
        <source>Remove %1 from that line, and open a new terminal.</source>
        <translation>Entfernen Sie %1 aus dieser Zeile und öffnen Sie ein neues Terminal.</translation>
    </message>
    <message>
        <source>Remove %1 from that variable. If it is back in a new terminal, look for it in the scripts that your shell start-up files run.</source>
        <translation>Entfernen Sie %1 aus dieser Variablen. Taucht es in einem neuen Terminal wieder auf, suchen Sie es in den Skripten, die Ihre Shell-Startdateien ausführen.</translation>
    </message>
    <message>
        <source>The loaded kernel module is version %1.</source>
        <translation>Das geladene Kernelmodul hat Version %1.</translation>
    </message>
    <message>
        <source>The driver is running, but programs cannot find its CUDA library, libcuda.</source>
        <translation>Der Treiber läuft, aber Programme finden seine CUDA-Bibliothek libcuda nicht.</translation>
    </message>
    <message>
        <source>The library search path has no libcuda.so.1.</source>
        <translation>Im Bibliothekssuchpfad fehlt libcuda.so.1.</translation>
    </message>
    <message>
        <source>%1/libcuda.so.1 is a regular file, not a symbolic link.</source>
        <translation>%1/libcuda.so.1 ist eine gewöhnliche Datei, kein symbolischer Link.</translation>
    </message>
    <message>
        <source>To stop the warning, print a script with &quot;cuda-wizard repair-wsl --script&quot;, and run that script in Windows.</source>
        <translation>Um die Warnung abzustellen, geben Sie mit „cuda-wizard repair-wsl --script“ ein Skript aus und führen Sie es in Windows aus.</translation>
    </message>
    <message>
        <source>Create a symbolic link libcuda.so in %1, and run: sudo ldconfig</source>
        <translation>Legen Sie in %1 den Link libcuda.so an und führen Sie aus: sudo ldconfig</translation>
    </message>
    <message>
        <source>Could not check whether the UUID in %1 belongs to a GPU, because the driver was not tested with it.</source>
        <translation>Es ließ sich nicht prüfen, ob die UUID in %1 zu einer GPU gehört, da der Treiber damit nicht getestet wurde.</translation>
    </message>
    <message>
        <source>%1 matches no GPU, so it hides all GPUs from CUDA. nvidia-smi ignores this variable, and lists them anyway.</source>
        <translation>%1 passt zu keiner GPU und verbirgt daher alle GPUs vor CUDA. nvidia-smi ignoriert diese Variable und listet sie trotzdem auf.</translation>
    </message>
    <message>
        <source>The job scheduler set this variable. Request a GPU from the scheduler.</source>
        <translation>Der Job-Scheduler hat diese Variable gesetzt. Fordern Sie bei ihm eine GPU an.</translation>
    </message>
    <message>
        <source>There is not even enough free memory to create a CUDA context.</source>
        <translation>Der freie Speicher reicht nicht einmal für einen CUDA-Kontext.</translation>
    </message>
    <message>
        <source>Close the programs that nvidia-smi lists. To stop a framework from reserving all GPU memory, set TF_FORCE_GPU_ALLOW_GROWTH=true for TensorFlow, or XLA_PYTHON_CLIENT_PREALLOCATE=false for JAX.</source>
        <translation>Beenden Sie die Programme, die nvidia-smi auflistet. TF_FORCE_GPU_ALLOW_GROWTH=true hindert TensorFlow daran, alles zu belegen; für JAX leistet das XLA_PYTHON_CLIENT_PREALLOCATE=false.</translation>
    </message>
    <message>
        <source>The driver was not tested, so it is not known whether it starts, or how much GPU memory is free.</source>
        <translation>Der Treiber wurde nicht getestet. Daher ist unbekannt, ob er startet und wie viel GPU-Speicher frei ist.</translation>
    </message>
    <message>
        <source>The driver does not start, and the wizard found no cause in the system&apos;s files.</source>
        <translation>Der Treiber startet nicht, und der Assistent hat in den Systemdateien keine Ursache gefunden.</translation>
    </message>
    <message>
        <source>Restart the container. A container can lose its GPUs when systemd is reloaded on the host.</source>
        <translation>Starten Sie den Container neu. Ein Container kann seine GPUs verlieren, wenn systemd auf dem Host neu geladen wird.</translation>
    </message>
    <message>
        <source>Install a working %1</source>
        <translation>Funktionierendes %1 installieren</translation>
    </message>
    <message>
        <source>Install a compatible version in its own environment: %1</source>
        <translation>Installieren Sie eine kompatible Version in einer eigenen Umgebung: %1</translation>
    </message>
    <message>
        <source>%1 is a CPU-only installation, and no driver or toolkit can make it use the GPU.</source>
        <translation>%1 ist nur für die CPU installiert, und kein Treiber oder Toolkit bringt es dazu, die GPU zu nutzen.</translation>
    </message>
    <message>
        <source>Its environment has no jax_cuda plug-in.</source>
        <translation>In seiner Umgebung gibt es kein Plug-in jax_cuda.</translation>
    </message>
    <message>
        <source>Its environment has no nvidia wheels, and there is no toolkit.</source>
        <translation>In seiner Umgebung gibt es keine nvidia-Wheels, und ein Toolkit fehlt.</translation>
    </message>
    <message>
        <source>%1 needs CUDA %2, which is installed but not on the library search path.</source>
        <translation>%1 braucht CUDA %2, das installiert ist, aber nicht im Bibliothekssuchpfad steht.</translation>
    </message>
    <message>
        <source>%1 was built for CUDA %2. It loads the libraries of exactly that version, so an older or newer toolkit will not work.</source>
        <translation>%1 wurde für CUDA %2 gebaut. Es lädt die Bibliotheken genau dieser Version, daher funktioniert weder ein älteres noch ein neueres Toolkit.</translation>
    </message>
    <message>
        <source>Install that CUDA version alongside the existing one: %1</source>
        <translation>Installieren Sie diese CUDA-Version zusätzlich zur vorhandenen: %1</translation>
    </message>
    <message>
        <source>%1 was not built for the %2. It reports the GPU as available, and then fails. A newer toolkit does not change that.</source>
        <translation>%1 wurde nicht für die %2 gebaut. Es meldet die GPU als verfügbar und scheitert dann. Ein neueres Toolkit ändert daran nichts.</translation>
    </message>
    <message>
        <source>%1 loads an older %2 from %3 instead of its own copy.</source>
        <translation>%1 lädt statt der eigenen Kopie eine ältere %2 aus %3.</translation>
    </message>
    <message>
        <source>%1 loads a different %2 from %3 instead of its own copy.</source>
        <translation>%1 lädt statt der eigenen Kopie eine andere %2 aus %3.</translation>
    </message>
    <message>
        <source>Remove that folder from the variable, at least when you use this framework. The framework needs nothing from that folder.</source>
        <translation>Entfernen Sie diesen Ordner aus der Variablen, zumindest wenn Sie dieses Framework nutzen. Es braucht nichts aus diesem Ordner.</translation>
    </message>
    <message>
        <source>%1 has more than one cuDNN, and they overwrite or hide each other. This happens when frameworks share an environment.</source>
        <translation>%1 enthält mehr als ein cuDNN, und diese überschreiben oder verdecken einander. Das passiert, wenn sich Frameworks eine Umgebung teilen.</translation>
    </message>
    <message>
        <source>%1 is version %2, but %3 %4 supports only Python %5 or older.</source>
        <translation>%1 hat Version %2, aber %3 %4 unterstützt nur Python %5 oder älter.</translation>
    </message>
    <message>
        <source>If you need it, this command installs it with a compatible Python: %1</source>
        <translation>Falls Sie es brauchen, installiert dieser Befehl es mit einem kompatiblen Python: %1</translation>
    </message>
    <message>
        <source>The BIOS/UEFI firmware has not assigned the GPU a memory address range (PCI BAR), so no driver can access it.</source>
        <translation>Die BIOS/UEFI-Firmware hat der GPU keinen Speicheradressbereich (PCI BAR) zugewiesen, daher kann kein Treiber auf sie zugreifen.</translation>
    </message>
    <message>
        <source>Enable &quot;Above 4G Decoding&quot; in the BIOS/UEFI settings, or give the virtual machine a larger 64-bit MMIO space.</source>
        <translation>Aktivieren Sie „Above 4G Decoding“ in den BIOS/UEFI-Einstellungen, oder geben Sie der virtuellen Maschine einen größeren 64-Bit-MMIO-Bereich.</translation>
    </message>
    <message>
        <source>The %1 is reserved for a virtual machine, so this system cannot use it for CUDA. That is usually deliberate.</source>
        <translation>Die %1 ist für eine virtuelle Maschine reserviert, daher kann dieses System sie nicht für CUDA nutzen. Das ist meist beabsichtigt.</translation>
    </message>
    <message>
        <source>Use it in that virtual machine. To use it on this system instead, remove the vfio-pci setting, run &quot;%1&quot;, and restart.</source>
        <translation>Nutzen Sie sie in dieser virtuellen Maschine. Um sie stattdessen auf diesem System zu nutzen, entfernen Sie die vfio-pci-Einstellung, führen Sie „%1“ aus und starten Sie neu.</translation>
    </message>
    <message>
        <source>The kernel&apos;s own driver, %1, is using the %2. It cannot run CUDA, and prevents NVIDIA&apos;s driver from loading.</source>
        <translation>Der kerneleigene Treiber %1 belegt die %2. Er kann kein CUDA ausführen und verhindert, dass NVIDIAs Treiber geladen wird.</translation>
    </message>
    <message>
        <source>Blacklist %1</source>
        <translation>%1 auf die Blacklist setzen</translation>
    </message>
    <message>
        <source>First fix any other problems with NVIDIA&apos;s kernel module. Then run &quot;%1&quot;, and restart.</source>
        <translation>Beheben Sie zuerst alle anderen Probleme mit NVIDIAs Kernelmodul. Führen Sie dann „%1“ aus und starten Sie neu.</translation>
    </message>
    <message>
        <source>It is already blacklisted, so restart. If it still loads, the initramfs is out of date: run &quot;%1&quot;, and restart again.</source>
        <translation>Er steht bereits auf der Blacklist, starten Sie also neu. Wird er weiterhin geladen, ist das initramfs veraltet: Führen Sie „%1“ aus und starten Sie nochmals neu.</translation>
    </message>
    <message>
        <source>Enable the driver</source>
        <translation>Treiber aktivieren</translation>
    </message>
    <message>
        <source>Run &quot;%1&quot;, and restart. Do not edit that file: the program that disabled the driver would undo your edit.</source>
        <translation>Führen Sie „%1“ aus und starten Sie neu. Bearbeiten Sie die Datei nicht: Das Programm, das den Treiber deaktiviert hat, würde Ihre Änderung zurücknehmen.</translation>
    </message>
    <message>
        <source>Remove %1 from the kernel command line in the boot loader&apos;s settings, and restart.</source>
        <translation>Entfernen Sie %1 in den Einstellungen des Bootloaders aus der Kernel-Befehlszeile und starten Sie neu.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s driver is disabled. A laptop&apos;s &quot;integrated graphics&quot; mode is a common cause.</source>
        <translation>NVIDIAs Treiber ist deaktiviert. Eine häufige Ursache ist der Modus „integrierte Grafik“ eines Laptops.</translation>
    </message>
    <message>
        <source>Xorg is configured to use only NVIDIA&apos;s GPU, but another GPU drives the screen. On a laptop, this leaves the built-in screen black.</source>
        <translation>Xorg ist so eingerichtet, dass es nur NVIDIAs GPU nutzt, aber eine andere GPU steuert den Bildschirm an. Bei einem Laptop bleibt so der eingebaute Bildschirm schwarz.</translation>
    </message>
    <message>
        <source>The machine boots with the GPU at PCI address %1.</source>
        <translation>Der Rechner bootet mit der GPU an der PCI-Adresse %1.</translation>
    </message>
    <message>
        <source>/usr/lib/wsl/lib/nvidia-smi is missing, or lists no GPU.</source>
        <translation>/usr/lib/wsl/lib/nvidia-smi fehlt oder listet keine GPU auf.</translation>
    </message>
    <message>
        <source>Could not check whether there is a GPU, because the list of PCI devices cannot be read.</source>
        <translation>Es ließ sich nicht prüfen, ob eine GPU vorhanden ist, da die Liste der PCI-Geräte nicht lesbar ist.</translation>
    </message>
    <message>
        <source>/sys/bus/pci/devices lists no NVIDIA GPU.</source>
        <translation>/sys/bus/pci/devices listet keine NVIDIA-GPU auf.</translation>
    </message>
    <message>
        <source>If the computer has one, check its power cable and the graphics setting in the BIOS/UEFI.</source>
        <translation>Wenn der Rechner eine hat, prüfen Sie ihr Stromkabel und die Grafikeinstellung im BIOS/UEFI.</translation>
    </message>
    <message>
        <source>Disable that repository</source>
        <translation>Dieses Repository deaktivieren</translation>
    </message>
    <message>
        <source>Use NVIDIA&apos;s repository for debian13, which has a new key, or install from NVIDIA&apos;s archives. Do not weaken apt&apos;s security policy.</source>
        <translation>Verwenden Sie NVIDIAs Repository für debian13, das einen neuen Schlüssel hat, oder installieren Sie aus NVIDIAs Archiven. Lockern Sie die Sicherheitsrichtlinie von apt nicht.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s repository for %1 is configured, but this system needs the one for %2. Its packages may need libraries that this release lacks.</source>
        <translation>NVIDIAs Repository für %1 ist eingerichtet, dieses System braucht aber das für %2. Seine Pakete brauchen womöglich Bibliotheken, die dieser Version fehlen.</translation>
    </message>
    <message>
        <source>Wait for it to finish. Never delete the lock file or kill that program.</source>
        <translation>Warten Sie, bis es fertig ist. Löschen Sie nie die Sperrdatei und beenden Sie das Programm nicht gewaltsam.</translation>
    </message>
    <message>
        <source>A package installation was interrupted, and apt will not work until it is finished.</source>
        <translation>Eine Paketinstallation wurde unterbrochen, und apt tut nichts, bis sie abgeschlossen ist.</translation>
    </message>
    <message>
        <source>You use a proxy, but the package manager is not configured for one. sudo drops your proxy variables, so the package manager&apos;s downloads may fail. The wizard passes those variables on.</source>
        <translation>Sie verwenden einen Proxy, aber die Paketverwaltung ist nicht dafür eingerichtet. sudo verwirft Ihre Proxy-Variablen, daher können Downloads der Paketverwaltung scheitern. Der Assistent reicht diese Variablen weiter.</translation>
    </message>
    <message>
        <source>Add the proxy to the package manager&apos;s settings, or use sudo --preserve-env=%1. Leave certificate checks on.</source>
        <translation>Tragen Sie den Proxy in die Einstellungen der Paketverwaltung ein oder verwenden Sie sudo --preserve-env=%1. Lassen Sie die Zertifikatsprüfung eingeschaltet.</translation>
    </message>
    <message>
        <source>Set TMPDIR to another folder when you run those installers yourself. The wizard does that automatically.</source>
        <translation>Setzen Sie TMPDIR auf einen anderen Ordner, wenn Sie diese Installationsprogramme selbst ausführen. Der Assistent tut das automatisch.</translation>
    </message>
    <message>
        <source>%1 is mounted with noexec, but NVIDIA&apos;s installers need to run programs from it.</source>
        <translation>%1 ist mit noexec eingehängt, aber NVIDIAs Installationsprogramme müssen dort Programme ausführen.</translation>
    </message>
    <message>
        <source>Could not check whether the kernel module is the open or the proprietary one.</source>
        <translation>Es ließ sich nicht prüfen, ob das Kernelmodul das offene oder das proprietäre ist.</translation>
    </message>
    <message>
        <source>Install that gcc, and use it only for this build: %1</source>
        <translation>Installieren Sie diesen gcc und verwenden Sie ihn nur für diesen Build: %1</translation>
    </message>
    <message>
        <source>Boot an older kernel from the boot menu, or install a newer driver: %1</source>
        <translation>Starten Sie im Bootmenü einen älteren Kernel, oder installieren Sie einen neueren Treiber: %1</translation>
    </message>
    <message>
        <source>The driver&apos;s packages contain a module built for one specific kernel. Upgrade the whole system, so that the module and the kernel match again, and restart. If you use another kernel flavour, run: %1</source>
        <translation>Die Treiberpakete enthalten ein Modul, das für einen bestimmten Kernel gebaut ist. Aktualisieren Sie das ganze System, damit Modul und Kernel wieder zusammenpassen, und starten Sie neu. Wenn Sie eine andere Kernel-Variante nutzen, führen Sie aus: %1</translation>
    </message>
    <message>
        <source>Also install the package that keeps the kernel headers up to date.</source>
        <translation>Installieren Sie auch das Paket, das die Kernel-Header aktuell hält.</translation>
    </message>
    <message>
        <source>Could not check whether kernel %1 has NVIDIA&apos;s module, because its modules.dep cannot be read.</source>
        <translation>Es ließ sich nicht prüfen, ob Kernel %1 NVIDIAs Modul hat, da seine modules.dep nicht lesbar ist.</translation>
    </message>
    <message>
        <source>/lib/modules/%1/build has no kernel headers, which are needed to build the module.</source>
        <translation>In /lib/modules/%1/build fehlen die Kernel-Header, die zum Bauen des Moduls nötig sind.</translation>
    </message>
    <message>
        <source>%1 is left over from a driver that was removed.</source>
        <translation>%1 ist ein Rest eines entfernten Treibers.</translation>
    </message>
    <message>
        <source>The driver has no module for kernel %1, so the GPU will stop working when you boot that kernel.</source>
        <translation>Der Treiber hat kein Modul für Kernel %1, daher funktioniert die GPU nicht mehr, wenn Sie diesen Kernel booten.</translation>
    </message>
    <message>
        <source>Could not check whether Secure Boot accepts the module, because the Secure Boot state, the signature or the list of keys cannot be read.</source>
        <translation>Es ließ sich nicht prüfen, ob Secure Boot das Modul akzeptiert, da der Secure-Boot-Status, die Signatur oder die Schlüsselliste nicht lesbar ist.</translation>
    </message>
    <message>
        <source>Secure Boot blocks NVIDIA&apos;s kernel module, because it is not signed with a key that this machine trusts.</source>
        <translation>Secure Boot lässt das NVIDIA-Modul nicht in den Kernel, da es mit keinem Schlüssel signiert ist, dem dieser Rechner vertraut.</translation>
    </message>
    <message>
        <source>Install your distribution&apos;s signed modules, or have DKMS sign this one and enrol its key with mokutil. Or disable Secure Boot.</source>
        <translation>Installieren Sie die signierten Module Ihrer Distribution, oder lassen Sie DKMS dieses Modul signieren und registrieren Sie den Schlüssel mit mokutil. Oder deaktivieren Sie Secure Boot.</translation>
    </message>
    <message>
        <source>Reinstall %1</source>
        <translation>%1 neu installieren</translation>
    </message>
    <message>
        <source>It was built for CUDA %1, but the PyTorch in that environment was built for CUDA %2. Install the same version, built for PyTorch&apos;s CUDA: %3</source>
        <translation>Es wurde für CUDA %1 gebaut, das PyTorch in dieser Umgebung aber für CUDA %2. Installieren Sie dieselbe Version, gebaut für das CUDA von PyTorch: %3</translation>
    </message>
    <message>
        <source>%1 in %2 loads %3 at run time, but will not find it. It may fail, or fall back to the CPU.</source>
        <translation>%1 in %2 lädt %3 zur Laufzeit, wird es aber nicht finden. Es kann scheitern oder auf die CPU ausweichen.</translation>
    </message>
    <message>
        <source>%1 is a different major version, and cannot be used instead.</source>
        <translation>%1 hat eine andere Hauptversion und kann nicht als Ersatz dienen.</translation>
    </message>
    <message>
        <source>%1 exists, but is not on the library search path.</source>
        <translation>%1 ist vorhanden, steht aber nicht im Bibliothekssuchpfad.</translation>
    </message>
    <message>
        <source>It does not need an executable stack. To clear that flag, run: %1</source>
        <translation>Es braucht keinen ausführbaren Stack. Um dieses Flag zu löschen, führen Sie aus: %1</translation>
    </message>
    <message>
        <source>The installed copy matches neither package.</source>
        <translation>Die installierte Kopie passt zu keinem der beiden Pakete.</translation>
    </message>
    <message>
        <source>The installed copy comes from %1.</source>
        <translation>Die installierte Kopie stammt von %1.</translation>
    </message>
    <message>
        <source>Uninstall it the same way that it was installed.</source>
        <translation>Deinstallieren Sie ihn auf demselben Weg, auf dem er installiert wurde.</translation>
    </message>
    <message>
        <source>This machine is a Jetson. Its driver and CUDA come with JetPack, and the standard wheels cannot use its GPU.</source>
        <translation>Dieser Rechner ist ein Jetson. Treiber und CUDA kommen mit JetPack, und die Standard-Wheels können seine GPU nicht nutzen.</translation>
    </message>
    <message>
        <source>The system identifies itself as a Tegra.</source>
        <translation>Das System bezeichnet sich als Tegra.</translation>
    </message>
    <message>
        <source>%1 in %2 is a CPU-only build.</source>
        <translation>%1 in %2 ist ein reiner CPU-Build.</translation>
    </message>
    <message>
        <source>Use NVIDIA&apos;s wheels for your JetPack and Python versions. Do not install another driver.</source>
        <translation>Verwenden Sie NVIDIAs Wheels für Ihre JetPack- und Python-Version. Installieren Sie keinen anderen Treiber.</translation>
    </message>
    <message>
        <source>The host has a %1, but this container has no libcuda.so.1.</source>
        <translation>Der Host hat eine %1, aber in diesem Container fehlt libcuda.so.1.</translation>
    </message>
    <message>
        <source>%1 exists, but /usr/bin/nvidia-ctk is missing.</source>
        <translation>%1 ist vorhanden, aber /usr/bin/nvidia-ctk fehlt.</translation>
    </message>
    <message>
        <source>%1 is left over from an earlier driver. A newer file overrides it.</source>
        <translation>%1 ist von einem früheren Treiber übrig. Eine neuere Datei hat Vorrang.</translation>
    </message>
    <message>
        <source>%1 refers to files of an earlier driver, so containers that request the GPU through CDI cannot start.</source>
        <translation>%1 verweist auf Dateien eines früheren Treibers. Daher können Container, die die GPU über CDI anfordern, nicht starten.</translation>
    </message>
    <message>
        <source>If it happens again, run &quot;sudo nvidia-bug-report.sh&quot; and send the report to the GPU&apos;s manufacturer.</source>
        <translation>Tritt das erneut auf, führen Sie „sudo nvidia-bug-report.sh“ aus und senden Sie den Bericht an den Hersteller der GPU.</translation>
    </message>
    <message>
        <source>The GPU is not getting enough power, so the driver does not start it.</source>
        <translation>Die GPU bekommt nicht genug Strom, daher startet der Treiber sie nicht.</translation>
    </message>
    <message>
        <source>The GPU had an uncorrectable memory error, so results may have been wrong.</source>
        <translation>Im Speicher der GPU gab es einen nicht korrigierbaren Fehler. Ergebnisse können falsch gewesen sein.</translation>
    </message>
    <message>
        <source>The GPU&apos;s firmware has stopped responding.</source>
        <translation>Die Firmware der GPU antwortet nicht mehr.</translation>
    </message>
    <message>
        <source>This is a virtual GPU (vGPU), which the standard driver does not support.</source>
        <translation>Dies ist eine virtuelle GPU (vGPU), die der Standardtreiber nicht unterstützt.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s kernel module needs the drm module. This minimal kernel ships it in a separate package.</source>
        <translation>NVIDIAs Kernelmodul braucht das drm-Modul. Bei diesem schlanken Kernel liegt es in einem eigenen Paket.</translation>
    </message>
    <message>
        <source>The kernel rejected a module because of its signature, and NVIDIA&apos;s module is not loaded.</source>
        <translation>Der Kernel hat ein Modul wegen seiner Signatur abgelehnt, und NVIDIAs Modul ist nicht geladen.</translation>
    </message>
    <message>
        <source>Another driver was already using the GPU when NVIDIA&apos;s driver was loaded.</source>
        <translation>Ein anderer Treiber belegte die GPU bereits, als der NVIDIA-Treiber geladen wurde.</translation>
    </message>
    <message>
        <source>Find that driver with &quot;lspci -k -d 10de:&quot;. Blacklist it, run &quot;%1&quot;, and restart.</source>
        <translation>Ermitteln Sie diesen Treiber mit „lspci -k -d 10de:“. Setzen Sie ihn auf die Blacklist, führen Sie „%1“ aus und starten Sie neu.</translation>
    </message>
    <message>
        <source>The kernel log was not checked, as only root can read it. Run: sudo dmesg | grep NVRM</source>
        <translation>Das Kernelprotokoll wurde nicht geprüft, da nur root es lesen kann. Führen Sie aus: sudo dmesg | grep NVRM</translation>
    </message>
    <message>
        <source>HMM is disabled in the settings of nvidia-uvm, but the loaded module still uses it.</source>
        <translation>HMM ist in den Einstellungen von nvidia-uvm abgeschaltet, aber das geladene Modul nutzt es noch.</translation>
    </message>
    <message>
        <source>CUDA does not start, though nvidia-smi works. On some kernels, this happens when nvidia-uvm fails to set up HMM, a memory feature that few programs use.</source>
        <translation>CUDA startet nicht, obwohl nvidia-smi funktioniert. Bei manchen Kerneln passiert das, wenn nvidia-uvm HMM nicht einrichten kann, eine Speicherfunktion, die nur wenige Programme nutzen.</translation>
    </message>
    <message>
        <source>Restart if you have not done so since installing the driver. Otherwise, run &quot;sudo modprobe nvidia&quot; and &quot;sudo dmesg&quot; to see the cause.</source>
        <translation>Starten Sie neu, falls Sie das seit der Installation des Treibers nicht getan haben. Andernfalls zeigen „sudo modprobe nvidia“ und „sudo dmesg“ die Ursache.</translation>
    </message>
    <message>
        <source>/dev/nvidia-uvm is missing. CUDA needs this device, though nvidia-smi works without it.</source>
        <translation>/dev/nvidia-uvm fehlt. CUDA braucht dieses Gerät, auch wenn nvidia-smi ohne es funktioniert.</translation>
    </message>
    <message>
        <source>nvidia-modprobe, which creates that device, is not installed.</source>
        <translation>nvidia-modprobe, das dieses Gerät anlegt, ist nicht installiert.</translation>
    </message>
    <message>
        <source>The machine was suspended while a program was using the GPU, which left nvidia-uvm unusable.</source>
        <translation>Der Rechner ging in den Energiesparmodus, während ein Programm die GPU nutzte. Seitdem ist nvidia-uvm unbrauchbar.</translation>
    </message>
    <message>
        <source>Close the programs that use the GPU, and run: %1</source>
        <translation>Beenden Sie die Programme, die die GPU nutzen, und führen Sie aus: %1</translation>
    </message>
    <message>
        <source>The driver was not started, so it is unknown whether nvidia-uvm still works after the suspend.</source>
        <translation>Der Treiber wurde nicht gestartet. Daher ist unbekannt, ob nvidia-uvm nach dem Energiesparmodus noch funktioniert.</translation>
    </message>
    <message>
        <source>The GPUs are connected by an NVSwitch, so Fabric Manager must be running, in exactly the same version as the driver.</source>
        <translation>Die GPUs sind über einen NVSwitch verbunden. Daher muss Fabric Manager laufen, und zwar in genau der Version des Treibers.</translation>
    </message>
    <message>
        <source>The driver is too old for the %1.</source>
        <translation>Der Treiber ist zu alt für die %1.</translation>
    </message>
    <message>
        <source>The driver is %1, and that GPU needs %2 or later.</source>
        <translation>Der Treiber ist %1, und diese GPU braucht %2 oder neuer.</translation>
    </message>
    <message>
        <source>Or install an older CUDA: %1</source>
        <translation>Oder installieren Sie ein älteres CUDA: %1</translation>
    </message>
    <message>
        <source>Install compatible versions</source>
        <translation>Kompatible Versionen installieren</translation>
    </message>
    <message>
        <source>Install the last versions that support this GPU: %1</source>
        <translation>Installieren Sie die letzten Versionen, die diese GPU unterstützen: %1</translation>
    </message>
    <message>
        <source>Add the toolkit to my shell</source>
        <translation>Toolkit zu meiner Shell hinzufügen</translation>
    </message>
    <message>
        <source>A new terminal has no nvcc on its PATH. Do not install the distribution&apos;s toolkit to fix this: that would add a second, older toolkit.</source>
        <translation>In einem neuen Terminal ist nvcc nicht im PATH. Installieren Sie deswegen nicht das Toolkit der Distribution: Es käme als zweites, älteres Toolkit hinzu.</translation>
    </message>
    <message>
        <source>nvcc is at %1/bin/nvcc.</source>
        <translation>nvcc liegt unter %1/bin/nvcc.</translation>
    </message>
    <message>
        <source>The nvcc on the PATH does not belong to CUDA %1 in %2, so builds use a different toolkit than you may expect.</source>
        <translation>Das nvcc im PATH gehört nicht zu CUDA %1 in %2. Builds verwenden daher ein anderes Toolkit, als Sie vielleicht erwarten.</translation>
    </message>
    <message>
        <source>Then delete CMake&apos;s cache, which still points to the old toolkit.</source>
        <translation>Löschen Sie danach den CMake-Cache, der noch auf das alte Toolkit zeigt.</translation>
    </message>
    <message>
        <source>Reinstall them. Your own files in that folder are kept.</source>
        <translation>Installieren Sie sie neu. Ihre eigenen Dateien in diesem Ordner bleiben erhalten.</translation>
    </message>
    <message>
        <source>The nvcc in %1 supports gcc up to version %2, but has been set to accept any version. NVIDIA warns that this can give wrong results.</source>
        <translation>Das nvcc in %1 unterstützt gcc bis Version %2, ist aber so eingestellt, dass es jede Version annimmt. NVIDIA warnt, dass das falsche Ergebnisse liefern kann.</translation>
    </message>
    <message>
        <source>The nvcc in %1 refuses the default compiler, as it supports gcc only up to version %2. Prebuilt programs still run.</source>
        <translation>Das nvcc in %1 lehnt den Standardcompiler ab, da es gcc nur bis Version %2 unterstützt. Fertig kompilierte Programme laufen weiterhin.</translation>
    </message>
    <message>
        <source>Install a compatible compiler</source>
        <translation>Kompatiblen Compiler installieren</translation>
    </message>
    <message>
        <source>Make nvcc use an older compiler, without changing the default compiler: %1</source>
        <translation>Lassen Sie nvcc einen älteren Compiler verwenden, ohne den Standardcompiler zu ändern: %1</translation>
    </message>
    <message>
        <source>The glibc version cannot be read, so it is unknown whether the toolkit&apos;s headers are compatible with it.</source>
        <translation>Die glibc-Version lässt sich nicht lesen. Daher ist unbekannt, ob die Header des Toolkits dazu passen.</translation>
    </message>
    <message>
        <source>Make nvcc use a compiler that has the headers of an older glibc: %1</source>
        <translation>Lassen Sie nvcc einen Compiler mit den Headern einer älteren glibc verwenden: %1</translation>
    </message>
    <message>
        <source>Different tools show different CUDA versions here, which is normal. nvidia-smi shows the newest version that the driver supports, nvcc shows its toolkit&apos;s version, and each framework brings its own.</source>
        <translation>Verschiedene Programme zeigen hier verschiedene CUDA-Versionen, und das ist normal. nvidia-smi zeigt die neueste Version, die der Treiber unterstützt, nvcc die seines Toolkits, und jedes Framework bringt seine eigene mit.</translation>
    </message>
    <message>
        <source>No action is needed, unless you compile extensions for a framework. In that case, install the framework with the toolkit that matches its CUDA version (--with-toolkit).</source>
        <translation>Sie müssen nichts tun, außer Sie kompilieren Erweiterungen für ein Framework. Installieren Sie es dann mit dem Toolkit, das zu seiner CUDA-Version passt (--with-toolkit).</translation>
    </message>
    <message>
        <source>Download the file again. If that does not help, the mirror or a proxy is altering it.</source>
        <translation>Laden Sie die Datei erneut herunter. Hilft das nicht, wird sie vom Spiegel oder einem Proxy verändert.</translation>
    </message>
    <message>
        <source>The mirror is incomplete. If it is a bundle, install the versions listed in its stack file (--stack).</source>
        <translation>Der Spiegel ist unvollständig. Wenn er ein Offline-Paket ist, installieren Sie die Versionen aus dessen Stack-Datei (--stack).</translation>
    </message>
    <message>
        <source>The server redirects from HTTPS to plain HTTP, so the file could be tampered with in transit.</source>
        <translation>Der Server leitet von HTTPS auf unverschlüsseltes HTTP um. Die Datei könnte daher unterwegs manipuliert werden.</translation>
    </message>
    <message>
        <source>If your company inspects HTTPS, add its CA certificate to the system&apos;s trust store, or set SSL_CERT_FILE to that file. On a public network, sign in with a browser first.</source>
        <translation>Wenn Ihre Firma HTTPS inspiziert, fügen Sie ihr CA-Zertifikat dem Zertifikatsspeicher des Systems hinzu oder setzen Sie SSL_CERT_FILE auf diese Datei. Melden Sie sich in einem öffentlichen Netz zuerst im Browser an.</translation>
    </message>
    <message>
        <source>The proxy requires a user name and a password. They are missing or wrong.</source>
        <translation>Der Proxy verlangt Benutzername und Passwort. Sie fehlen oder sind falsch.</translation>
    </message>
    <message>
        <source>The server or a proxy requires a user name and a password. They are missing or wrong.</source>
        <translation>Der Server oder ein Proxy verlangt Benutzername und Passwort. Sie fehlen oder sind falsch.</translation>
    </message>
    <message>
        <source>Check the user name and password in the mirror&apos;s address and in %1_proxy.</source>
        <translation>Prüfen Sie Benutzername und Passwort in der Adresse des Spiegels und in %1_proxy.</translation>
    </message>
    <message>
        <source>The connection was interrupted.</source>
        <translation>Die Verbindung ist abgebrochen.</translation>
    </message>
    <message>
        <source>The server sent a web page instead of the file. You may have to sign in to this network.</source>
        <translation>Der Server hat statt der Datei eine Webseite gesendet. Möglicherweise müssen Sie sich in diesem Netzwerk anmelden.</translation>
    </message>
    <message>
        <source>The link %1 points outside the archive.</source>
        <translation>Der Link %1 führt aus dem Archiv hinaus.</translation>
    </message>
    <message>
        <source>The folder for %1 cannot be created.</source>
        <translation>Der Ordner für %1 kann nicht angelegt werden.</translation>
    </message>
    <message>
        <source>It contains no program.</source>
        <translation>Es enthält kein Programm.</translation>
    </message>
    <message>
        <source>The mirror contains no releases.</source>
        <translation>Der Spiegel enthält keine Versionen.</translation>
    </message>
    <message>
        <source>Specify the folder that contains cuda/redist and cudnn/redist.</source>
        <translation>Geben Sie den Ordner an, der cuda/redist und cudnn/redist enthält.</translation>
    </message>
    <message>
        <source>It is not one of NVIDIA&apos;s NVIDIA-Linux-x86_64-….run or cuda_…_linux.run files, or it has been renamed.</source>
        <translation>Sie ist keine von NVIDIAs Dateien NVIDIA-Linux-x86_64-….run oder cuda_…_linux.run, oder sie wurde umbenannt.</translation>
    </message>
    <message>
        <source>Specify the installer, %1, instead. Patches in the same folder are applied automatically.</source>
        <translation>Geben Sie stattdessen den Installer %1 an. Patches im selben Ordner werden automatisch angewendet.</translation>
    </message>
    <message>
        <source>It is damaged or truncated, or it is not a tar archive.</source>
        <translation>Die Datei ist beschädigt, abgeschnitten oder kein tar-Archiv.</translation>
    </message>
    <message>
        <source>The path %1 points outside the archive&apos;s top folder.</source>
        <translation>Der Pfad %1 führt aus dem obersten Ordner des Archivs hinaus.</translation>
    </message>
    <message>
        <source>%1 is a device, a pipe or another special file. Only files, folders and links are allowed.</source>
        <translation>%1 ist ein Gerät, eine Pipe oder eine andere Spezialdatei. Erlaubt sind nur Dateien, Ordner und Links.</translation>
    </message>
    <message>
        <source>Its format is %1. The wizard reads only tar archives, uncompressed or compressed with xz or gzip.</source>
        <translation>Das Format ist %1. Der Assistent liest nur tar-Archive, unkomprimiert oder mit xz oder gzip komprimiert.</translation>
    </message>
    <message>
        <source>Unpacking it needs more memory than the limit of %1.</source>
        <translation>Das Entpacken braucht mehr Arbeitsspeicher als die Grenze von %1.</translation>
    </message>
    <message>
        <source>The packages that the installer of driver %1 needs to build the kernel module: %2.</source>
        <translation>Die Pakete, die der Installer von Treiber %1 zum Bauen des Kernelmoduls braucht: %2.</translation>
    </message>
    <message>
        <source>The source code at %1, and everything that pip and Bazel download for the build.</source>
        <translation>Den Quellcode unter %1 und alles, was pip und Bazel für den Build abrufen.</translation>
    </message>
    <message>
        <source>These packages and their dependencies, from a package index (--index-url): %1.</source>
        <translation>Diese Pakete und ihre Abhängigkeiten, aus einem Paketindex (--index-url): %1.</translation>
    </message>
    <message>
        <source>The target machine needs no extra packages.</source>
        <translation>Der Zielrechner braucht keine weiteren Pakete.</translation>
    </message>
    <message>
        <source>The target machine still needs, from its own package sources:</source>
        <translation>Der Zielrechner braucht noch aus seinen eigenen Paketquellen:</translation>
    </message>
    <message>
        <source>A bundle cannot be created in %1.</source>
        <translation>In %1 lässt sich kein Offline-Paket erstellen.</translation>
    </message>
    <message>
        <source>%1 is not a folder that you can write to.</source>
        <translation>%1 ist kein Ordner, in den Sie schreiben können.</translation>
    </message>
    <message>
        <source>Create a bundle of %1 in %2</source>
        <translation>Offline-Paket mit %1 in %2 erstellen</translation>
    </message>
    <message>
        <source>To include the driver&apos;s packages, create the bundle on a machine or in a container that runs %1 and has that driver in its package sources.</source>
        <translation>Damit auch die Pakete des Treibers enthalten sind, erstellen Sie das Offline-Paket auf einem Rechner oder in einem Container mit %1, dessen Paketquellen diesen Treiber haben.</translation>
    </message>
    <message>
        <source>A Dockerfile can be written only for versions that are installed from archives and wheels.</source>
        <translation>Ein Dockerfile lässt sich nur für Versionen schreiben, die aus Archiven und Wheels installiert werden.</translation>
    </message>
    <message>
        <source>%1 needs a runfile, packages, conda or a build from source.</source>
        <translation>%1 erfordert ein Runfile, Pakete, conda oder einen Build aus dem Quellcode.</translation>
    </message>
    <message>
        <source>An export cannot include these packages, which are installed only when you install the project (--project): %1</source>
        <translation>Ein Export kann diese Pakete nicht enthalten. Sie werden nur installiert, wenn Sie das Projekt installieren (--project): %1</translation>
    </message>
    <message>
        <source>The mirror is local to this machine. If the target machine has it at another location, pass: %1</source>
        <translation>Der Spiegel liegt nur auf diesem Rechner. Liegt er auf dem Zielrechner an einem anderen Ort, geben Sie an: %1</translation>
    </message>
    <message>
        <source>Each line must have the form &quot;key = value&quot;, or start with #.</source>
        <translation>Jede Zeile muss die Form „Schlüssel = Wert“ haben oder mit # beginnen.</translation>
    </message>
    <message>
        <source>%2 is already set in line %1.</source>
        <translation>%2 wurde bereits in Zeile %1 gesetzt.</translation>
    </message>
    <message>
        <source>%1 expects %2.</source>
        <translation>%1 erwartet %2.</translation>
    </message>
    <message>
        <source>A checksum must have 64 hexadecimal digits (0 to 9 and a to f).</source>
        <translation>Eine Prüfsumme muss aus 64 Hexadezimalziffern bestehen (0 bis 9 und a bis f).</translation>
    </message>
    <message>
        <source>%1 is not a saved machine description.</source>
        <translation>%1 ist keine gespeicherte Rechnerbeschreibung.</translation>
    </message>
    <message>
        <source>Regenerate the boot menu</source>
        <translation>Das Bootmenü neu erzeugen</translation>
    </message>
    <message>
        <source>Set the next boot to text mode, without nouveau</source>
        <translation>Den nächsten Start im Textmodus und ohne nouveau ausführen</translation>
    </message>
    <message>
        <source>Apply the same change to the boot entries</source>
        <translation>Dieselbe Änderung in den Booteinträgen vornehmen</translation>
    </message>
    <message>
        <source>Do not start the desktop at the next boot</source>
        <translation>Den Desktop beim nächsten Systemstart nicht starten</translation>
    </message>
    <message>
        <source>Restore the default systemd target first, in case a later step fails</source>
        <translation>Zuerst das Standard-Target von systemd wiederherstellen, falls ein späterer Schritt fehlschlägt</translation>
    </message>
    <message>
        <source>Restore the boot settings</source>
        <translation>Die Booteinstellungen wiederherstellen</translation>
    </message>
    <message>
        <source>Flush these changes to disk</source>
        <translation>Diese Änderungen auf den Datenträger schreiben</translation>
    </message>
    <message>
        <source>Remove nouveau from the blacklist</source>
        <translation>nouveau von der Blacklist nehmen</translation>
    </message>
    <message>
        <source>Stop configuring Xorg to use NVIDIA&apos;s driver</source>
        <translation>Xorg nicht mehr auf den NVIDIA-Treiber festlegen</translation>
    </message>
    <message>
        <source>Write a systemd unit that cleans up before the desktop starts, in case this run is interrupted</source>
        <translation>Eine systemd-Unit schreiben, die vor dem Start des Desktops aufräumt, falls dieser Vorgang unterbrochen wird</translation>
    </message>
    <message>
        <source>Enable the clean-up unit</source>
        <translation>Die Aufräum-Unit aktivieren</translation>
    </message>
    <message>
        <source>Remove the clean-up unit</source>
        <translation>Die Aufräum-Unit entfernen</translation>
    </message>
    <message>
        <source>Switch the packages to driver %1</source>
        <translation>Die Pakete auf Treiber %1 umstellen</translation>
    </message>
    <message>
        <source>Blacklist nouveau and nova, now that NVIDIA&apos;s module is installed</source>
        <translation>nouveau und nova auf die Blacklist setzen, da NVIDIAs Modul nun installiert ist</translation>
    </message>
    <message>
        <source>Delete the wizard&apos;s blacklist file for nouveau</source>
        <translation>Die Blacklist-Datei des Assistenten für nouveau löschen</translation>
    </message>
    <message>
        <source>Check that nouveau can load at the next boot</source>
        <translation>Prüfen, dass nouveau beim nächsten Systemstart geladen werden kann</translation>
    </message>
    <message>
        <source>Back up the driver files that NVIDIA&apos;s installer installed</source>
        <translation>Die Treiberdateien sichern, die NVIDIAs Installer installiert hat</translation>
    </message>
    <message>
        <source>Record which driver is installed</source>
        <translation>Festhalten, welcher Treiber installiert ist</translation>
    </message>
    <message>
        <source>Create a folder with enough space for NVIDIA&apos;s installer</source>
        <translation>Einen Ordner mit genug Platz für NVIDIAs Installer anlegen</translation>
    </message>
    <message>
        <source>Use the integrated GPU for the display, and NVIDIA&apos;s GPU on demand</source>
        <translation>Die integrierte GPU für die Anzeige verwenden, die NVIDIA-GPU bei Bedarf</translation>
    </message>
    <message>
        <source>Start Fabric Manager at boot, for the NVSwitch</source>
        <translation>Fabric Manager für den NVSwitch mit dem System starten</translation>
    </message>
    <message>
        <source>If the driver does not build for this kernel, boot an older kernel and try again.</source>
        <translation>Lässt sich der Treiber für diesen Kernel nicht bauen, starten Sie einen älteren Kernel und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Install the driver as your system&apos;s documentation describes, then run the wizard without changing the driver (--no-driver).</source>
        <translation>Installieren Sie den Treiber nach der Dokumentation Ihres Systems und führen Sie den Assistenten dann aus, ohne den Treiber zu ändern (--no-driver).</translation>
    </message>
    <message>
        <source>The installed driver can no longer be downloaded, so this change could not be undone.</source>
        <translation>Der installierte Treiber lässt sich nicht mehr herunterladen, daher ließe sich diese Änderung nicht zurücknehmen.</translation>
    </message>
    <message>
        <source>Update the system first, or continue anyway (--force).</source>
        <translation>Aktualisieren Sie zuerst das System oder fahren Sie trotzdem fort (--force).</translation>
    </message>
    <message>
        <source>Create a signing key if there is none. It is kept after an undo, as other modules may be signed with it</source>
        <translation>Einen Signaturschlüssel erzeugen, falls keiner da ist. Er bleibt nach einer Rücknahme erhalten, da andere Module damit signiert sein können</translation>
    </message>
    <message>
        <source>Let the akmods user, which builds the module, read the key</source>
        <translation>Dem Benutzer akmods, der das Modul baut, das Lesen des Schlüssels erlauben</translation>
    </message>
    <message>
        <source>Cancel any earlier enrolment request for this key, as it would keep its old password</source>
        <translation>Eine frühere Anfrage zur Registrierung dieses Schlüssels zurückziehen, da sie ihr altes Passwort behalten würde</translation>
    </message>
    <message>
        <source>Make the blue screen for MOK management wait for you at boot</source>
        <translation>Den blauen Bildschirm „MOK management“ beim Systemstart auf Sie warten lassen</translation>
    </message>
    <message>
        <source>The key was not enrolled during the last boot, so Secure Boot refuses the driver.</source>
        <translation>Der Schlüssel wurde beim letzten Start nicht registriert, daher lehnt Secure Boot den Treiber ab.</translation>
    </message>
    <message>
        <source>Make activating the environment also activate its toolkit, if it has one</source>
        <translation>Mit der Umgebung auch ihr Toolkit aktivieren, falls sie eines hat</translation>
    </message>
    <message>
        <source>Make deactivating the environment also deactivate its toolkit</source>
        <translation>Mit der Umgebung auch ihr Toolkit deaktivieren</translation>
    </message>
    <message>
        <source>Make uv keep to the pinned versions while the environment is active</source>
        <translation>uv die fixierten Versionen einhalten lassen, solange die Umgebung aktiv ist</translation>
    </message>
    <message>
        <source>Prevent a later pip install from replacing the CUDA build</source>
        <translation>Verhindern, dass ein späteres pip install den Build für CUDA ersetzt</translation>
    </message>
    <message>
        <source>Configure the environment&apos;s pip with the pinned versions and the package index</source>
        <translation>Das pip der Umgebung mit den fixierten Versionen und dem Paketindex einrichten</translation>
    </message>
    <message>
        <source>Let the environment&apos;s Python find the CUDA libraries without activation</source>
        <translation>Das Python der Umgebung die CUDA-Bibliotheken auch ohne Aktivierung finden lassen</translation>
    </message>
    <message>
        <source>Write a Jupyter kernel spec for the environment</source>
        <translation>Eine Jupyter-Kernel-Spezifikation für die Umgebung schreiben</translation>
    </message>
    <message>
        <source>Make the kernel visible to Jupyter</source>
        <translation>Den Kernel für Jupyter sichtbar machen</translation>
    </message>
    <message>
        <source>The project installs packages from %1. Continue only if you trust that source. It is named in %2</source>
        <translation>Das Projekt installiert Pakete von %1. Fahren Sie nur fort, wenn Sie dieser Quelle vertrauen. Sie steht in %2</translation>
    </message>
    <message>
        <source>Create the environment from conda-forge</source>
        <translation>Die Umgebung aus conda-forge erstellen</translation>
    </message>
    <message>
        <source>Set up a temporary copy of the verified micromamba</source>
        <translation>Eine temporäre Kopie des geprüften micromamba einrichten</translation>
    </message>
    <message>
        <source>An environment cannot be created in %1.</source>
        <translation>In %1 kann keine Umgebung angelegt werden.</translation>
    </message>
    <message>
        <source>The tools that create environments cannot handle the &quot;%1&quot; in that path.</source>
        <translation>Die Programme, die Umgebungen erstellen, kommen mit „%1“ in diesem Pfad nicht zurecht.</translation>
    </message>
    <message>
        <source>Check that the environment was created</source>
        <translation>Prüfen, dass die Umgebung erstellt wurde</translation>
    </message>
    <message>
        <source>You started the wizard with sudo, so the environment will belong to root. To own it yourself, run the wizard without sudo.</source>
        <translation>Sie haben den Assistenten mit sudo gestartet, daher wird die Umgebung root gehören. Damit sie Ihnen gehört, starten Sie ihn ohne sudo.</translation>
    </message>
    <message>
        <source>The partial build is kept in %1. Run the same command again to resume it.</source>
        <translation>Der begonnene Build bleibt in %1 erhalten. Führen Sie denselben Befehl erneut aus, um ihn fortzusetzen.</translation>
    </message>
    <message>
        <source>Check that the build tools are installed</source>
        <translation>Prüfen, dass die Build-Werkzeuge installiert sind</translation>
    </message>
    <message>
        <source>Use Bazel without its wrapper script, which may look for another version</source>
        <translation>Bazel ohne sein Wrapper-Skript verwenden, das nach einer anderen Version suchen könnte</translation>
    </message>
    <message>
        <source>Give Bazel a verified copy of an archive whose usual download fails its checksum</source>
        <translation>Bazel eine geprüfte Kopie eines Archivs geben, dessen üblicher Download eine falsche Prüfsumme hat</translation>
    </message>
    <message>
        <source>Download the source code at tag %1</source>
        <translation>Den Quellcode mit dem Tag %1 herunterladen</translation>
    </message>
    <message>
        <source>Configure the build with preset answers</source>
        <translation>Den Build mit vorgegebenen Antworten konfigurieren</translation>
    </message>
    <message>
        <source>Check that the configuration was applied, so that the build is not CPU-only</source>
        <translation>Prüfen, dass die Konfiguration übernommen wurde und kein reiner CPU-Build entsteht</translation>
    </message>
    <message>
        <source>A password or token is left out, because commands are shown and logged. Put it into ~/.netrc instead. It was found in %1</source>
        <translation>Ein Passwort oder Token wird weggelassen, weil Befehle angezeigt und protokolliert werden. Tragen Sie es stattdessen in ~/.netrc ein. Gefunden wurde es in %1</translation>
    </message>
    <message>
        <source>A copy of %1 will be built, which runs its code with your permissions. It is named in %2</source>
        <translation>Eine Kopie von %1 wird gebaut. Dabei läuft ihr Code mit Ihren Rechten. Sie steht in %2</translation>
    </message>
    <message>
        <source>A package will be downloaded from the address in %1</source>
        <translation>Ein Paket wird von der Adresse heruntergeladen, die hier steht: %1</translation>
    </message>
    <message>
        <source>A package will be built, which runs its code with your permissions. It will be downloaded from the address in %1</source>
        <translation>Ein Paket wird heruntergeladen und gebaut. Dabei läuft sein Code mit Ihren Rechten. Seine Adresse steht in %1</translation>
    </message>
    <message>
        <source>Pin the versions that may be installed</source>
        <translation>Die Versionen fixieren, die installiert werden dürfen</translation>
    </message>
    <message>
        <source>Copy %1, so that building it does not change the project</source>
        <translation>%1 kopieren, damit der Build das Projekt unverändert lässt</translation>
    </message>
    <message>
        <source>Install pip in the environment, so that the system&apos;s pip is never used there</source>
        <translation>pip in der Umgebung installieren, damit dort nie das pip des Systems verwendet wird</translation>
    </message>
    <message>
        <source>Clear the executable stack flag in the framework&apos;s libraries, as glibc 2.41 and later refuse it</source>
        <translation>Das Flag für einen ausführbaren Stack in den Bibliotheken des Frameworks löschen, da glibc ab 2.41 es ablehnt</translation>
    </message>
    <message>
        <source>Link the CUDA libraries and ptxas to where this TensorFlow release looks for them</source>
        <translation>Die CUDA-Bibliotheken und ptxas dorthin verlinken, wo diese TensorFlow-Version sie sucht</translation>
    </message>
    <message>
        <source>Create a virtual environment with Python %1</source>
        <translation>Eine virtuelle Umgebung mit Python %1 anlegen</translation>
    </message>
    <message>
        <source>Get Python %1 with uv, and create a virtual environment with it</source>
        <translation>Python %1 mit uv holen und damit eine virtuelle Umgebung anlegen</translation>
    </message>
    <message>
        <source>Upgrade pip to a version that supports these wheels</source>
        <translation>pip auf eine Version aktualisieren, die diese Wheels unterstützt</translation>
    </message>
    <message>
        <source>Back up the existing packages&apos; files, in case any is overwritten</source>
        <translation>Die Dateien der vorhandenen Pakete sichern, falls eine überschrieben wird</translation>
    </message>
    <message>
        <source>List the packages again, so that an undo removes only the new ones</source>
        <translation>Die Pakete erneut auflisten, damit eine Rücknahme nur die neuen entfernt</translation>
    </message>
    <message>
        <source>If the new packages conflict with those in your environment, let the wizard create a new environment (leave out --python).</source>
        <translation>Wenn die neuen Pakete mit denen in Ihrer Umgebung in Konflikt stehen, lassen Sie den Assistenten eine neue Umgebung erstellen (ohne --python).</translation>
    </message>
    <message>
        <source>Reinstall the packages that have missing files, at the same versions</source>
        <translation>Die Pakete, denen Dateien fehlen, in denselben Versionen neu installieren</translation>
    </message>
    <message>
        <source>Check that the environment&apos;s Python finds %1</source>
        <translation>Prüfen, dass das Python der Umgebung %1 findet</translation>
    </message>
    <message>
        <source>Record %1 as installed</source>
        <translation>%1 als installiert vermerken</translation>
    </message>
    <message>
        <source>Make a root-owned copy of %1</source>
        <translation>Eine Kopie von %1 anlegen, die root gehört</translation>
    </message>
    <message>
        <source>Move the checked files of %1 next to their destination</source>
        <translation>Die geprüften Dateien von %1 neben ihren Zielordner verschieben</translation>
    </message>
    <message>
        <source>Make the files readable by everyone, and writable only by their owner</source>
        <translation>Die Dateien für alle lesbar und nur für den Besitzer beschreibbar machen</translation>
    </message>
    <message>
        <source>These packages would upgrade to each new CUDA release, so they are replaced with pinned ones: %1. Your toolkits and the driver are kept. You can keep the rolling packages instead (--keep-rolling).</source>
        <translation>Diese Pakete würden auf jede neue CUDA-Version aktualisiert und werden daher durch fixierte ersetzt: %1. Ihre Toolkits und der Treiber bleiben erhalten. Sie können stattdessen die fortlaufend aktualisierten Pakete behalten (--keep-rolling).</translation>
    </message>
    <message>
        <source>You can also continue without a compiler for nvcc (--no-compiler).</source>
        <translation>Sie können auch ohne Compiler für nvcc fortfahren (--no-compiler).</translation>
    </message>
    <message>
        <source>The wizard has no published checksum for your file, so it checks only that the file is complete.</source>
        <translation>Der Assistent hat für Ihre Datei keine veröffentlichte Prüfsumme und prüft daher nur, ob sie vollständig ist.</translation>
    </message>
    <message>
        <source>Install into the folder that contains the toolkits, not into a toolkit.</source>
        <translation>Installieren Sie in den Ordner, der die Toolkits enthält, nicht in ein Toolkit.</translation>
    </message>
    <message>
        <source>%1 was installed in %2, but some of its files are now missing.</source>
        <translation>%1 wurde in %2 installiert, seither sind aber Dateien verloren gegangen.</translation>
    </message>
    <message>
        <source>Static libraries can be left out only when installing from archives, so this toolkit includes them.</source>
        <translation>Statische Bibliotheken lassen sich nur bei der Installation aus Archiven weglassen, daher enthält dieses Toolkit sie.</translation>
    </message>
    <message>
        <source>This plan does not include the samples. NVIDIA publishes them at https://github.com/NVIDIA/cuda-samples.</source>
        <translation>Dieser Plan enthält keine Beispiele. NVIDIA veröffentlicht sie unter https://github.com/NVIDIA/cuda-samples.</translation>
    </message>
    <message>
        <source>The graphics samples need the development packages of freeglut, GLU, Xmu and Xi.</source>
        <translation>Die Grafikbeispiele brauchen die Entwicklungspakete von freeglut, GLU, Xmu und Xi.</translation>
    </message>
    <message>
        <source>On this system, ldconfig warns that libcuda.so.1 is not a symbolic link. The wizard can fix that (cuda-wizard repair-wsl).</source>
        <translation>Auf diesem System warnt ldconfig, dass libcuda.so.1 kein symbolischer Link ist. Der Assistent kann das beheben (cuda-wizard repair-wsl).</translation>
    </message>
    <message>
        <source>cuDNN %1 stays in %2, so programs may load either that version or the new one. You can uninstall it (cuda-wizard uninstall --cudnn %1).</source>
        <translation>cuDNN %1 bleibt in %2, daher können Programme diese oder die neue Version laden. Sie können es deinstallieren (cuda-wizard uninstall --cudnn %1).</translation>
    </message>
    <message>
        <source>Mark the remaining packages as manually installed, so that autoremove keeps them</source>
        <translation>Die verbleibenden Pakete als manuell installiert markieren, damit autoremove sie behält</translation>
    </message>
    <message>
        <source>The package manager was not queried, so the package names come from the wizard&apos;s catalog.</source>
        <translation>Die Paketverwaltung wurde nicht abgefragt, daher stammen die Paketnamen aus dem Katalog des Assistenten.</translation>
    </message>
    <message>
        <source>The installed versions of these packages can no longer be downloaded, so they cannot be restored, even after a failure: %1</source>
        <translation>Die installierten Versionen dieser Pakete lassen sich nicht mehr herunterladen und daher nicht wiederherstellen, auch nicht nach einem Fehler: %1</translation>
    </message>
    <message>
        <source>Wait for any other package manager to finish</source>
        <translation>Warten, bis andere Paketverwaltungen fertig sind</translation>
    </message>
    <message>
        <source>Record the installed packages, and download those being replaced so that they can be restored</source>
        <translation>Die installierten Pakete festhalten und die zu ersetzenden herunterladen, damit sie sich wiederherstellen lassen</translation>
    </message>
    <message>
        <source>Remove the packages that pin apt to the earlier driver</source>
        <translation>Die Pakete entfernen, die apt auf den früheren Treiber festlegen</translation>
    </message>
    <message>
        <source>Extract the signing key from NVIDIA&apos;s keyring package</source>
        <translation>Den Signaturschlüssel aus NVIDIAs Keyring-Paket entpacken</translation>
    </message>
    <message>
        <source>Pin the versions that later apt upgrades may install</source>
        <translation>Die Versionen fixieren, die spätere apt-Upgrades installieren dürfen</translation>
    </message>
    <message>
        <source>Make a root-owned copy of the bundle&apos;s packages</source>
        <translation>Eine Kopie der Pakete des Offline-Pakets anlegen, die root gehört</translation>
    </message>
    <message>
        <source>Record the installed packages again</source>
        <translation>Die installierten Pakete erneut festhalten</translation>
    </message>
    <message>
        <source>The installed copy does not include the static libraries.</source>
        <translation>Die installierte Kopie enthält die statischen Bibliotheken nicht.</translation>
    </message>
    <message>
        <source>It was installed from downloads with different checksums.</source>
        <translation>Es wurde aus Downloads mit anderen Prüfsummen installiert.</translation>
    </message>
    <message>
        <source>Uninstall it first. To check the stack file line by line, make a plan for an empty folder (--prefix).</source>
        <translation>Deinstallieren Sie es zuerst. Um die Stack-Datei Zeile für Zeile zu prüfen, erstellen Sie einen Plan für einen leeren Ordner (--prefix).</translation>
    </message>
    <message>
        <source>This machine&apos;s architecture is %1.</source>
        <translation>Dieser Rechner hat die Architektur %1.</translation>
    </message>
    <message>
        <source>The selected versions do not include that component.</source>
        <translation>Die gewählten Versionen enthalten diese Komponente nicht.</translation>
    </message>
    <message>
        <source>%1 has no checksum for %2, which is part of this installation.</source>
        <translation>%1 enthält keine Prüfsumme für %2, das zu dieser Installation gehört.</translation>
    </message>
    <message>
        <source>Line %2 of %1 requires: %3</source>
        <translation>Zeile %2 von %1 verlangt: %3</translation>
    </message>
    <message>
        <source>The requirement in line %2 of %1 cannot be met: %3</source>
        <translation>Die Anforderung in Zeile %2 von %1 lässt sich nicht erfüllen: %3</translation>
    </message>
    <message>
        <source>A restart is needed afterwards.</source>
        <translation>Danach ist ein Neustart nötig.</translation>
    </message>
    <message>
        <source>All changes can be undone. If a command fails, they are rolled back.</source>
        <translation>Alle Änderungen lassen sich rückgängig machen. Schlägt ein Befehl fehl, werden sie zurückgenommen.</translation>
    </message>
    <message>
        <source>Besides running these commands, the wizard keeps a lock file, a log, a recovery script and functions.sh in %1.</source>
        <translation>Zusätzlich zu diesen Befehlen legt der Assistent in %1 eine Sperrdatei, ein Protokoll, ein Wiederherstellungsskript und functions.sh ab.</translation>
    </message>
    <message>
        <source>Uses about %1 of disk space.</source>
        <translation>Belegt etwa %1 Speicherplatz.</translation>
    </message>
    <message>
        <source>Record the state of the files after the change</source>
        <translation>Den Zustand der Dateien nach der Änderung festhalten</translation>
    </message>
    <message>
        <source>Fix the cause, then check the machine again.</source>
        <translation>Beheben Sie die Ursache und prüfen Sie den Rechner dann erneut.</translation>
    </message>
    <message>
        <source>The wizard cannot tell which files in %1 belong to %2.</source>
        <translation>Der Assistent kann nicht erkennen, welche Dateien in %1 zu %2 gehören.</translation>
    </message>
    <message>
        <source>An earlier version of the wizard recorded only their sizes and timestamps, and the timestamps have changed.</source>
        <translation>Eine frühere Version des Assistenten hat nur ihre Größen und Zeitstempel gespeichert, und die Zeitstempel haben sich geändert.</translation>
    </message>
    <message>
        <source>The list of its installed files, %1, is missing.</source>
        <translation>Die Liste der installierten Dateien, %1, fehlt.</translation>
    </message>
    <message>
        <source>The wizard can identify the files by size alone instead (--force).</source>
        <translation>Der Assistent kann die Dateien stattdessen allein an ihrer Größe erkennen (--force).</translation>
    </message>
    <message>
        <source>%1 does not exist, so only the record of %2 is deleted. If it is on a disk that is not mounted, mount the disk first.</source>
        <translation>%1 existiert nicht, daher wird nur der Eintrag für %2 gelöscht. Liegt es auf einem nicht eingehängten Datenträger, hängen Sie diesen zuerst ein.</translation>
    </message>
    <message>
        <source>Delete their folders if they are empty</source>
        <translation>Ihre Ordner löschen, sofern sie leer sind</translation>
    </message>
    <message>
        <source>Remove its Jupyter kernel</source>
        <translation>Den zugehörigen Jupyter-Kernel entfernen</translation>
    </message>
    <message>
        <source>The wizard does not run %1 as root, because other users can change it. Run it as its owner.</source>
        <translation>Der Assistent führt %1 nicht als root aus, weil andere Benutzer es ändern können. Führen Sie es als dessen Eigentümer aus.</translation>
    </message>
    <message>
        <source>Delete the files that select the compiler for %1</source>
        <translation>Die Dateien löschen, die den Compiler für %1 festlegen</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) that were added or changed will be kept in %1: %2</source>
        <translation>
            <numerusform>%n hinzugefügte oder geänderte Datei bleibt in %1 erhalten: %2</numerusform>
            <numerusform>%n hinzugefügte oder geänderte Dateien bleiben in %1 erhalten: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Update the search paths and the default toolkit</source>
        <translation>Die Suchpfade und das Standard-Toolkit aktualisieren</translation>
    </message>
    <message>
        <source>These packages were added to %1 and will be removed with it: %2. A list of them is saved as %3.</source>
        <translation>Diese Pakete wurden zu %1 hinzugefügt und werden mit entfernt: %2. Eine Liste davon wird als %3 gespeichert.</translation>
    </message>
    <message>
        <source>%1 %2 in %3 may stop using the GPU, because it needs what will be removed: %4</source>
        <translation>%1 %2 in %3 nutzt danach möglicherweise die GPU nicht mehr, weil es braucht, was entfernt wird: %4</translation>
    </message>
    <message>
        <source>Delete the folders of %1 if they are empty</source>
        <translation>Die Ordner von %1 löschen, sofern sie leer sind</translation>
    </message>
    <message>
        <source>Remove %1 from update-alternatives</source>
        <translation>%1 aus update-alternatives entfernen</translation>
    </message>
    <message>
        <source>Update the link to the default toolkit</source>
        <translation>Den Link auf das Standard-Toolkit aktualisieren</translation>
    </message>
    <message>
        <source>Delete the undo data for earlier changes to it</source>
        <translation>Die Daten zur Rücknahme früherer Änderungen daran löschen</translation>
    </message>
    <message>
        <source>Update the shared library cache</source>
        <translation>Den Cache der gemeinsam genutzten Bibliotheken aktualisieren</translation>
    </message>
    <message>
        <source>cuDNN %1 in %2 is not part of a toolkit, so it stays installed. You can uninstall it separately (cuda-wizard uninstall --cudnn %1).</source>
        <translation>cuDNN %1 in %2 gehört zu keinem Toolkit und bleibt daher installiert. Sie können es separat deinstallieren (cuda-wizard uninstall --cudnn %1).</translation>
    </message>
    <message>
        <source>%1 used CUDA %2 in %3, which stays installed. You can uninstall it separately (cuda-wizard uninstall --cuda %2).</source>
        <translation>%1 hat CUDA %2 in %3 verwendet, das installiert bleibt. Sie können es separat deinstallieren (cuda-wizard uninstall --cuda %2).</translation>
    </message>
    <message>
        <source>Other packages depend on the ones that would be removed, so the wizard stops.</source>
        <translation>Andere Pakete hängen von den zu entfernenden ab, daher bricht der Assistent ab.</translation>
    </message>
    <message>
        <source>Protect the remaining packages from removal</source>
        <translation>Die übrigen Pakete vor dem Entfernen schützen</translation>
    </message>
    <message>
        <source>%1 is not a copy of %2.</source>
        <translation>%1 ist keine Kopie von %2.</translation>
    </message>
    <message>
        <source>Check that the line was changed</source>
        <translation>Prüfen, dass die Zeile geändert wurde</translation>
    </message>
    <message>
        <source>Delete the conflicting files</source>
        <translation>Die Dateien löschen, die Konflikte verursachen</translation>
    </message>
    <message>
        <source>Download the file for %1 and use that instead (--file).</source>
        <translation>Laden Sie die Datei für %1 herunter und verwenden Sie stattdessen diese (--file).</translation>
    </message>
    <message>
        <source>Add %1 to the library search path</source>
        <translation>%1 zum Suchpfad für Bibliotheken hinzufügen</translation>
    </message>
    <message>
        <source>Remove nvcc from every user&apos;s PATH</source>
        <translation>nvcc aus dem PATH aller Benutzer entfernen</translation>
    </message>
    <message>
        <source>Remove %1 from the library search path</source>
        <translation>%1 aus dem Suchpfad für Bibliotheken entfernen</translation>
    </message>
    <message>
        <source>Write the settings to a separate file</source>
        <translation>Die Einstellungen in eine eigene Datei schreiben</translation>
    </message>
    <message>
        <source>Add one line that loads that file</source>
        <translation>Eine Zeile hinzufügen, die diese Datei lädt</translation>
    </message>
    <message>
        <source>Delete the settings file that the line loads</source>
        <translation>Die Einstellungsdatei löschen, die diese Zeile lädt</translation>
    </message>
    <message>
        <source>The replaced %1 is kept in %2, so that you can undo this change.</source>
        <translation>Das ersetzte %1 wird in %2 aufbewahrt, damit Sie diese Änderung rückgängig machen können.</translation>
    </message>
    <message>
        <source>Delete the existing %1, so that no part of it can be loaded</source>
        <translation>Das vorhandene %1 löschen, damit kein Teil davon geladen werden kann</translation>
    </message>
    <message>
        <source>Disable the gcc version check</source>
        <translation>Die Prüfung der gcc-Version abschalten</translation>
    </message>
    <message>
        <source>Change the declarations of these functions to match glibc: %1</source>
        <translation>Die Deklarationen dieser Funktionen an glibc anpassen: %1</translation>
    </message>
    <message>
        <source>Rename NVIDIA&apos;s nvcc</source>
        <translation>NVIDIAs nvcc umbenennen</translation>
    </message>
    <message>
        <source>Copy only the missing or damaged files</source>
        <translation>Nur die fehlenden oder beschädigten Dateien kopieren</translation>
    </message>
    <message>
        <source>Set the new default in update-alternatives, so that package upgrades keep it</source>
        <translation>Den neuen Standard in update-alternatives festlegen, damit Paket-Upgrades ihn beibehalten</translation>
    </message>
    <message>
        <source>The distribution&apos;s own toolkit has its nvcc in /usr/bin, so the default link cannot point to that toolkit.</source>
        <translation>Das Toolkit der Distribution hat sein nvcc in /usr/bin, daher kann der Standard-Link nicht auf dieses Toolkit zeigen.</translation>
    </message>
    <message>
        <source>Configure the compiler to find the system&apos;s libraries too, and not to embed its own path in programs</source>
        <translation>Den Compiler so einrichten, dass er auch die Systembibliotheken findet und seinen Pfad nicht in Programme einbettet</translation>
    </message>
    <message>
        <source>Give that folder to an unprivileged user</source>
        <translation>Diesen Ordner einem unprivilegierten Benutzer übergeben</translation>
    </message>
    <message>
        <source>Make %1 available to the installer</source>
        <translation>%1 für den Installer bereitstellen</translation>
    </message>
    <message>
        <source>Check that the installer created a toolkit</source>
        <translation>Prüfen, dass der Installer ein Toolkit angelegt hat</translation>
    </message>
    <message>
        <source>Write the toolkit&apos;s final path into its scripts</source>
        <translation>Den endgültigen Pfad des Toolkits in dessen Skripte eintragen</translation>
    </message>
    <message>
        <source>Delete NVIDIA&apos;s installation records, because the wizard keeps its own</source>
        <translation>NVIDIAs Aufzeichnungen zur Installation löschen, da der Assistent eigene führt</translation>
    </message>
    <message>
        <source>Install that with the package manager, or install CUDA 11.4.2 or later from NVIDIA&apos;s archives.</source>
        <translation>Installieren Sie das über die Paketverwaltung, oder installieren Sie CUDA 11.4.2 oder neuer aus NVIDIAs Archiven.</translation>
    </message>
    <message>
        <source>%1 exists but contains no toolkit. It will be renamed to %2.</source>
        <translation>%1 existiert, enthält aber kein Toolkit. Es wird in %2 umbenannt.</translation>
    </message>
    <message>
        <source>Move the conflicting files aside</source>
        <translation>Die Dateien beiseitelegen, die Konflikte verursachen</translation>
    </message>
    <message>
        <source>nvcc cannot run from a path that contains any of the characters $ &quot; ` \ : ; so run it through %1, as the wizard&apos;s shell settings do.</source>
        <translation>nvcc läuft nicht aus einem Pfad, der eines der Zeichen $ &quot; ` \ : ; enthält. Rufen Sie es über %1 auf, wie es die Shell-Einstellungen des Assistenten tun.</translation>
    </message>
    <message>
        <source>Create a symbolic link to the toolkit, from which nvcc can run</source>
        <translation>Einen symbolischen Link auf das Toolkit anlegen, über den nvcc laufen kann</translation>
    </message>
    <message>
        <source>Make the libraries available under both lib and lib64</source>
        <translation>Die Bibliotheken unter lib und lib64 bereitstellen</translation>
    </message>
    <message>
        <source>Write the version file that other tools look for</source>
        <translation>Die Versionsdatei schreiben, nach der andere Programme suchen</translation>
    </message>
    <message>
        <source>These are missing, perhaps because a disk is not mounted:</source>
        <translation>Folgendes fehlt, vielleicht weil ein Datenträger nicht eingehängt ist:</translation>
    </message>
    <message>
        <source>Mount the disk. If they were deleted permanently, uninstall them.</source>
        <translation>Hängen Sie den Datenträger ein. Wurde es endgültig gelöscht, deinstallieren Sie es.</translation>
    </message>
    <message>
        <source>These files were changed later, and undoing would mix the earlier version with them:</source>
        <translation>Diese Dateien wurden später geändert, und die Rücknahme würde die frühere Version mit ihnen vermischen:</translation>
    </message>
    <message>
        <source>The wizard cannot tell the installed files from other files in:</source>
        <translation>Der Assistent kann die installierten Dateien nicht von anderen unterscheiden in:</translation>
    </message>
    <message>
        <source>Some folders are not writable in:</source>
        <translation>Einige Ordner sind nicht beschreibbar in:</translation>
    </message>
    <message>
        <source>The earlier packages conflict with what is installed now:</source>
        <translation>Die früheren Pakete stehen im Konflikt mit dem, was jetzt installiert ist:</translation>
    </message>
    <message>
        <source>Remove the conflicting packages, or install the driver that you want instead.</source>
        <translation>Entfernen Sie die Pakete, die den Konflikt verursachen, oder installieren Sie stattdessen den gewünschten Treiber.</translation>
    </message>
    <message>
        <source>Undoing would leave an incomplete driver, because these packages were later marked, held, reinstalled or required by others:</source>
        <translation>Die Rücknahme würde einen unvollständigen Treiber hinterlassen, weil diese Pakete später markiert, zurückgehalten, neu installiert oder von anderen benötigt wurden:</translation>
    </message>
    <message>
        <source>Cancel the request to enrol the module signing key (MOK)</source>
        <translation>Die Anfrage zur Registrierung des Modul-Signaturschlüssels (MOK) zurückziehen</translation>
    </message>
    <message>
        <source>Restore the driver that came from NVIDIA&apos;s installer</source>
        <translation>Den Treiber aus NVIDIAs Installationsprogramm wiederherstellen</translation>
    </message>
    <message>
        <source>Update the system to match the restored files</source>
        <translation>Das System an die wiederhergestellten Dateien anpassen</translation>
    </message>
    <message>
        <source>Check that everything is as it was before the change</source>
        <translation>Prüfen, dass alles so ist wie vor der Änderung</translation>
    </message>
    <message>
        <source>These files were changed later, and those changes are kept: %1</source>
        <translation>Diese Dateien wurden später geändert, und diese Änderungen bleiben erhalten: %1</translation>
    </message>
    <message>
        <source>These files were deleted later, and will not be restored: %1</source>
        <translation>Diese Dateien wurden später gelöscht und werden nicht wiederhergestellt: %1</translation>
    </message>
    <message>
        <source>These packages are kept, because you marked or held them later: %1</source>
        <translation>Diese Pakete bleiben erhalten, weil Sie sie später markiert oder zurückgehalten haben: %1</translation>
    </message>
    <message>
        <source>These packages stay as they are, because they were updated later: %1</source>
        <translation>Diese Pakete bleiben unverändert, weil sie später aktualisiert wurden: %1</translation>
    </message>
    <message>
        <source>These packages stay as they are, because other packages depend on them: %1</source>
        <translation>Diese Pakete bleiben unverändert, weil andere Pakete von ihnen abhängen: %1</translation>
    </message>
    <message>
        <source>This kernel stays because it is running. If the earlier driver has no module for it, boot the previous kernel. Running kernel: %1</source>
        <translation>Dieser Kernel bleibt, weil er läuft. Hat der frühere Treiber kein Modul dafür, starten Sie den vorherigen Kernel. Laufender Kernel: %1</translation>
    </message>
    <message>
        <source>These Python packages are kept, because they were updated later or other packages depend on them: %1</source>
        <translation>Diese Python-Pakete bleiben erhalten, weil sie später aktualisiert wurden oder andere Pakete von ihnen abhängen: %1</translation>
    </message>
    <message>
        <source>Undo the wizard&apos;s own lines, and keep the other lines</source>
        <translation>Die Zeilen des Assistenten zurücknehmen und die anderen Zeilen behalten</translation>
    </message>
    <message>
        <source>Restore these files from their backup</source>
        <translation>Diese Dateien aus der Sicherung wiederherstellen</translation>
    </message>
    <message>
        <source>Restore their marks as manually or automatically installed</source>
        <translation>Ihre Markierung als manuell oder automatisch installiert wiederherstellen</translation>
    </message>
    <message>
        <source>Restore the files that were moved aside</source>
        <translation>Die beiseitegelegten Dateien wiederherstellen</translation>
    </message>
    <message>
        <source>Make the previous change the next one to undo</source>
        <translation>Die vorherige Änderung zur nächsten machen, die zurückgenommen wird</translation>
    </message>
    <message>
        <source>Create the link libcuda.so, which cuDNN 8 needs</source>
        <translation>Den Link libcuda.so anlegen, den cuDNN 8 braucht</translation>
    </message>
    <message>
        <source>ldconfig will still warn that libcuda.so.1 is not a symbolic link. The warning is harmless; only the repair in Windows stops it.</source>
        <translation>ldconfig wird weiterhin warnen, dass libcuda.so.1 kein symbolischer Link ist. Die Warnung ist harmlos; nur die Reparatur in Windows stellt sie ab.</translation>
    </message>
    <message>
        <source>An ARG in this image&apos;s name has no default value, so the image is ignored.</source>
        <translation>Ein ARG im Namen dieses Images hat keinen Vorgabewert, daher wird das Image ignoriert.</translation>
    </message>
    <message>
        <source>The wizard does not understand this line, so it is ignored.</source>
        <translation>Der Assistent versteht diese Zeile nicht, daher wird sie ignoriert.</translation>
    </message>
    <message>
        <source>It is not a file, or you do not have permission to read it.</source>
        <translation>Es ist keine Datei, oder Sie haben keine Leseberechtigung dafür.</translation>
    </message>
    <message>
        <source>The wizard never runs a project&apos;s code, so it cannot read this file.</source>
        <translation>Der Assistent führt nie Code eines Projekts aus und kann diese Datei daher nicht lesen.</translation>
    </message>
    <message>
        <source>This line is ignored, because %1 takes priority.</source>
        <translation>Diese Zeile wird ignoriert, weil %1 Vorrang hat.</translation>
    </message>
    <message>
        <source>%1 has no file that lists its dependencies.</source>
        <translation>%1 hat keine Datei, die seine Abhängigkeiten auflistet.</translation>
    </message>
    <message>
        <source>The project has no such file, so this line is ignored.</source>
        <translation>Das Projekt hat keine solche Datei, daher wird diese Zeile ignoriert.</translation>
    </message>
    <message>
        <source>The project itself is not installed, because that would write to its folder. Run it from that folder.</source>
        <translation>Das Projekt selbst wird nicht installiert, weil das in seinen Ordner schreiben würde. Starten Sie es aus diesem Ordner.</translation>
    </message>
    <message>
        <source>%1 could not get the list of versions from conda-forge.</source>
        <translation>%1 konnte die Liste der Versionen nicht von conda-forge abrufen.</translation>
    </message>
    <message>
        <source>Check the network and that tool&apos;s settings, or use a mirror of the channel (--conda-channel).</source>
        <translation>Prüfen Sie das Netzwerk und die Einstellungen dieses Werkzeugs, oder verwenden Sie einen Spiegel des Kanals (--conda-channel).</translation>
    </message>
    <message>
        <source>%1 is a transitional package that installs a different driver branch.</source>
        <translation>%1 ist ein Übergangspaket, das einen anderen Treiberzweig installiert.</translation>
    </message>
    <message>
        <source>These package sources do not answer: %1</source>
        <translation>Diese Paketquellen antworten nicht: %1</translation>
    </message>
    <message>
        <source>Fix that problem, choose another source for the toolkit or the driver (--route, --driver-route), or leave the driver as it is (--no-driver).</source>
        <translation>Beheben Sie das Problem, wählen Sie eine andere Quelle für das Toolkit oder den Treiber (--route, --driver-route), oder lassen Sie den Treiber unverändert (--no-driver).</translation>
    </message>
    <message>
        <source>Install the toolkit from NVIDIA&apos;s archives instead (--route archives).</source>
        <translation>Installieren Sie das Toolkit stattdessen aus NVIDIAs Archiven (--route archives).</translation>
    </message>
    <message>
        <source>The installed versions of these packages can no longer be downloaded, so it would be impossible to undo this change.</source>
        <translation>Die installierten Versionen dieser Pakete lassen sich nicht mehr herunterladen, daher ließe sich diese Änderung nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Update the system first, or install the toolkit from NVIDIA&apos;s archives (--route archives).</source>
        <translation>Aktualisieren Sie zuerst das System, oder installieren Sie das Toolkit aus NVIDIAs Archiven (--route archives).</translation>
    </message>
    <message>
        <source>%1 is damaged, and was installed from a file that you provided.</source>
        <translation>%1 ist beschädigt und wurde aus einer von Ihnen angegebenen Datei installiert.</translation>
    </message>
    <message>
        <source>No compatible combination of wheels was found.</source>
        <translation>Es wurde keine kompatible Kombination von Wheels gefunden.</translation>
    </message>
    <message>
        <source>The Python package index could not be queried.</source>
        <translation>Der Python-Paketindex konnte nicht abgefragt werden.</translation>
    </message>
    <message>
        <source>Check the network, or use another package index (--index-url).</source>
        <translation>Prüfen Sie das Netzwerk, oder verwenden Sie einen anderen Paketindex (--index-url).</translation>
    </message>
    <message>
        <source>The wizard has no download of uv for this processor architecture.</source>
        <translation>Der Assistent kennt keinen Download von uv für diese Prozessorarchitektur.</translation>
    </message>
    <message>
        <source>%1 is left out, because the package index has no version of it that is compatible with the other packages.</source>
        <translation>%1 wird ausgelassen, weil der Paketindex keine Version davon hat, die mit den anderen Paketen kompatibel ist.</translation>
    </message>
    <message>
        <source>No wheel of %1 in the package index matches a checksum that the project lists.</source>
        <translation>Kein Wheel von %1 im Paketindex passt zu einer Prüfsumme, die das Projekt angibt.</translation>
    </message>
    <message>
        <source>An ordinary mirror of PyPI has no builds such as +%1. Add the package index of %2 as well (--framework-index %3).</source>
        <translation>Ein gewöhnlicher PyPI-Spiegel hat keine Builds wie +%1. Geben Sie zusätzlich den Paketindex von %2 an (--framework-index %3).</translation>
    </message>
    <message>
        <source>These packages have no wheel for this Python, so they are built from source, which runs their code with your permissions: %1</source>
        <translation>Diese Pakete haben kein Wheel für dieses Python und werden aus dem Quellcode gebaut, wobei ihr Code mit Ihren Rechten läuft: %1</translation>
    </message>
    <message>
        <source>The package index gives no checksum for these files, so the wizard only checks that they are complete: %1</source>
        <translation>Der Paketindex nennt für diese Dateien keine Prüfsumme, daher prüft der Assistent nur, ob sie vollständig sind: %1</translation>
    </message>
    <message>
        <source>uv is not available, so pip is used instead. It is slower, and the wheels are not listed beforehand.</source>
        <translation>uv ist nicht verfügbar, daher wird pip verwendet. Das ist langsamer, und die Wheels werden nicht vorab aufgelistet.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be used as the installation folder.</source>
        <translation>„%1“ kann nicht als Installationsordner verwendet werden.</translation>
    </message>
    <message>
        <source>It is inside the wizard&apos;s cache folder, which the wizard empties from time to time.</source>
        <translation>Er liegt im Cache-Ordner des Assistenten, den dieser von Zeit zu Zeit leert.</translation>
    </message>
    <message>
        <source>from packages that follow the newest version</source>
        <translation>aus Paketen, die der neuesten Version folgen</translation>
    </message>
    <message>
        <source>It is managed by the platform: Windows, the host system or DGX OS.</source>
        <translation>Er wird von der Plattform verwaltet: von Windows, dem Hostsystem oder DGX OS.</translation>
    </message>
    <message>
        <source>The record of &quot;%1&quot; could not be compared with the current state of this machine.</source>
        <translation>Der Eintrag von „%1“ konnte nicht mit dem aktuellen Zustand dieses Rechners verglichen werden.</translation>
    </message>
    <message>
        <source>The package manager would remove packages that are not part of a driver, so the wizard stops.</source>
        <translation>Die Paketverwaltung würde Pakete entfernen, die zu keinem Treiber gehören, daher bricht der Assistent ab.</translation>
    </message>
    <message>
        <source>Remove those packages first if you do not need them. If you are installing, update the system or choose another source for the driver (--driver-route).</source>
        <translation>Entfernen Sie diese Pakete zuerst, falls Sie sie nicht brauchen. Wenn Sie gerade installieren, aktualisieren Sie das System oder wählen Sie eine andere Quelle für den Treiber (--driver-route).</translation>
    </message>
    <message>
        <source>When run as root, the wizard does not trust %1, because other users can write to it.</source>
        <translation>Als root vertraut der Assistent %1 nicht, weil andere Benutzer dort schreiben können.</translation>
    </message>
    <message>
        <source>Run the wizard as the user who owns it, or check its contents and make root its owner.</source>
        <translation>Führen Sie den Assistenten als dessen Eigentümer aus, oder prüfen Sie den Inhalt und machen Sie root zum Eigentümer.</translation>
    </message>
    <message>
        <source>This is a saved machine or a folder (--root, --machine), so the wizard is read-only: it does not change or run anything.</source>
        <translation>Dies ist ein gespeicherter Rechner oder ein Ordner (--root, --machine), daher liest der Assistent nur: Er ändert nichts und führt nichts aus.</translation>
    </message>
    <message>
        <source>Restart the computer, or undo that change (cuda-wizard undo).</source>
        <translation>Starten Sie den Rechner neu, oder machen Sie diese Änderung rückgängig (cuda-wizard undo).</translation>
    </message>
    <message>
        <source>An earlier run was interrupted.</source>
        <translation>Ein früherer Vorgang wurde unterbrochen.</translation>
    </message>
    <message>
        <source>%1 is neither a Python interpreter nor an environment that contains one.</source>
        <translation>%1 ist weder ein Python-Interpreter noch eine Umgebung, die einen enthält.</translation>
    </message>
    <message>
        <source>It cannot be tested without a GPU.</source>
        <translation>Ohne GPU lässt sich das nicht testen.</translation>
    </message>
    <message>
        <source>%1 However, its header files are from version %2.</source>
        <translation>%1 Seine Header-Dateien stammen jedoch aus Version %2.</translation>
    </message>
    <message>
        <source>This check needs a working compiler and GPU.</source>
        <translation>Dieser Test braucht einen funktionierenden Compiler und eine funktionierende GPU.</translation>
    </message>
    <message>
        <source>%1 finds only %2 of the %3 GPUs. To exclude a GPU on purpose, list the others in CUDA_VISIBLE_DEVICES.</source>
        <translation>%1 findet nur %2 der %3 GPUs. Um eine GPU absichtlich auszuschließen, geben Sie die anderen in CUDA_VISIBLE_DEVICES an.</translation>
    </message>
    <message>
        <source>This check needs a framework that can be loaded.</source>
        <translation>Dieser Test braucht ein Framework, das sich laden lässt.</translation>
    </message>
    <message>
        <source>cuDNN needs cuBLASLt, but did not load %1. That library is part of cuBLAS, which comes with the toolkit or as the wheel nvidia-cublas.</source>
        <translation>cuDNN braucht cuBLASLt, hat %1 aber nicht geladen. Diese Bibliothek gehört zu cuBLAS, das im Toolkit oder als Wheel nvidia-cublas geliefert wird.</translation>
    </message>
    <message>
        <source>The wizard&apos;s test program could not be started: %1</source>
        <translation>Das Testprogramm des Assistenten konnte nicht gestartet werden: %1</translation>
    </message>
    <message>
        <source>%1 Its last output was: %2</source>
        <translation>%1 Seine letzte Ausgabe war: %2</translation>
    </message>
    <message>
        <source>%1: the test was stopped while the driver was still compiling cuDNN&apos;s PTX code. This cuDNN has no machine code for the GPU, so install a newer version.</source>
        <translation>%1: Der Test wurde beendet, während der Treiber noch den PTX-Code von cuDNN kompilierte. Dieses cuDNN hat keinen Maschinencode für die GPU, installieren Sie also eine neuere Version.</translation>
    </message>
    <message>
        <source>Test kernel</source>
        <translation>Test-Kernel</translation>
    </message>
    <message>
        <source>Framework test</source>
        <translation>Framework-Test</translation>
    </message>
    <message>
        <source>Verified: the software in the environment ran on the GPU, and its result agrees with the CPU&apos;s.</source>
        <translation>Bestätigt: Die Software in der Umgebung lief auf der GPU, und ihr Ergebnis stimmt mit dem der CPU überein.</translation>
    </message>
    <message>
        <source>The GPU is throttling because it is too hot. Check its fans and the airflow.</source>
        <translation>Die GPU drosselt sich, weil sie zu heiß ist. Prüfen Sie ihre Lüfter und den Luftstrom.</translation>
    </message>
    <message>
        <source>The GPU is being throttled by its hardware. Check its power cables and the power supply.</source>
        <translation>Die GPU wird von ihrer Hardware gedrosselt. Prüfen Sie ihre Stromkabel und das Netzteil.</translation>
    </message>
    <message>
        <source>The GPU is throttled by its power limit, as happens when a laptop runs on battery. See: nvidia-smi -q -d POWER</source>
        <translation>Die GPU wird durch ihr Leistungslimit gedrosselt, wie bei einem Laptop im Akkubetrieb. Siehe: nvidia-smi -q -d POWER</translation>
    </message>
    <message>
        <source>The GPU&apos;s clock speed is limited by a setting. See: nvidia-smi -q -d CLOCK</source>
        <translation>Der Takt der GPU ist durch eine Einstellung begrenzt. Siehe: nvidia-smi -q -d CLOCK</translation>
    </message>
    <message>
        <source>Little GPU memory was free, so the batches were too small to keep the GPU busy.</source>
        <translation>Es war wenig GPU-Speicher frei, daher waren die Batches zu klein, um die GPU auszulasten.</translation>
    </message>
    <message>
        <source>There were too few measurements to judge the speed of the %1.</source>
        <translation>Es gab zu wenige Messungen, um die Geschwindigkeit der %1 zu beurteilen.</translation>
    </message>
    <message>
        <source>Another program was keeping the GPU %1% busy, which slows down your own programs. Run nvidia-smi to see which one.</source>
        <translation>Ein anderes Programm hat die GPU zu %1 % ausgelastet, was Ihre eigenen Programme verlangsamt. nvidia-smi zeigt, welches es ist.</translation>
    </message>
    <message numerus="yes">
        <source>%n convolution(s) were skipped because time ran out.</source>
        <translation>
            <numerusform>%n Faltung wurde aus Zeitmangel übersprungen.</numerusform>
            <numerusform>%n Faltungen wurden aus Zeitmangel übersprungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The speed was not measured.</source>
        <translation>Die Geschwindigkeit wurde nicht gemessen.</translation>
    </message>
    <message>
        <source>The environment does not need a toolkit.</source>
        <translation>Die Umgebung braucht kein Toolkit.</translation>
    </message>
    <message>
        <source>This check needs a toolkit.</source>
        <translation>Dieser Test braucht ein Toolkit.</translation>
    </message>
    <message>
        <source>No toolkit was found.</source>
        <translation>Es wurde kein Toolkit gefunden.</translation>
    </message>
    <message numerus="yes">
        <source>%n more test(s) failed.</source>
        <translation>
            <numerusform>%n weiterer Test ist fehlgeschlagen.</numerusform>
            <numerusform>%n weitere Tests sind fehlgeschlagen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The test ended before it reached this check.</source>
        <translation>Der Test endete, bevor er diese Prüfung erreichte.</translation>
    </message>
    <message>
        <source>cuDNN is not installed, so there is no benchmark.</source>
        <translation>cuDNN ist nicht installiert, daher gibt es keinen Benchmark.</translation>
    </message>
    <message>
        <source>%1 It was built for CUDA %2, so it does not work with this toolkit.</source>
        <translation>%1 Es wurde für CUDA %2 gebaut und funktioniert daher nicht mit diesem Toolkit.</translation>
    </message>
    <message>
        <source>Some cuDNN libraries were loaded from another folder: %1. Remove that folder from LD_LIBRARY_PATH.</source>
        <translation>Einige cuDNN-Bibliotheken wurden aus einem anderen Ordner geladen: %1. Entfernen Sie diesen Ordner aus LD_LIBRARY_PATH.</translation>
    </message>
    <message>
        <source>cuDNN loads its other libraries only when it runs a computation.</source>
        <translation>cuDNN lädt seine übrigen Bibliotheken erst bei einer Berechnung.</translation>
    </message>
    <message>
        <source>All cuDNN libraries were loaded from %1.</source>
        <translation>Alle cuDNN-Bibliotheken wurden aus %1 geladen.</translation>
    </message>
    <message>
        <source>This check needs a working GPU, driver and cuDNN.</source>
        <translation>Für diesen Test müssen GPU, Treiber und cuDNN funktionieren.</translation>
    </message>
    <message>
        <source>Restart…</source>
        <translation>Neu starten…</translation>
    </message>
    <message>
        <source>Remove that folder from the variable</source>
        <translation>Diesen Ordner aus der Variablen entfernen</translation>
    </message>
    <message>
        <source>%1 finds no GPU.</source>
        <translation>%1 findet keine GPU.</translation>
    </message>
    <message>
        <source>Check that it worked</source>
        <translation>Prüfen, ob es funktioniert hat</translation>
    </message>
    <message>
        <source>Check that the file was written</source>
        <translation>Prüfen, ob die Datei geschrieben wurde</translation>
    </message>
    <message>
        <source>To use %1, activate its environment in a terminal, and run Python there.</source>
        <translation>Um %1 zu verwenden, aktivieren Sie seine Umgebung in einem Terminal und starten dort Python.</translation>
    </message>
    <message>
        <source>Comes with %1</source>
        <translation>Kommt mit %1</translation>
    </message>
    <message>
        <source>%1 is not in a virtual environment, so the wizard adds no packages to it. Let the wizard create a new environment (leave out --python).</source>
        <translation>%1 liegt in keiner virtuellen Umgebung, daher fügt der Assistent dort keine Pakete hinzu. Lassen Sie ihn eine neue Umgebung anlegen (--python weglassen).</translation>
    </message>
    <message>
        <source>Driver %1 is known to build on kernels up to %2, and this one is %3. Distributions usually patch it for their kernels. If it does not build, the wizard rolls the change back.</source>
        <translation>Treiber %1 lässt sich bekanntermaßen für Kernel bis %2 bauen, dieser ist %3. Distributionen passen ihn meist an ihre Kernel an. Falls er sich nicht bauen lässt, macht der Assistent die Änderung rückgängig.</translation>
    </message>
    <message>
        <source>Reinstall the Python package that these files belong to.</source>
        <translation>Installieren Sie das Python-Paket neu, zu dem diese Dateien gehören.</translation>
    </message>
    <message>
        <source>The driver has no module for the running kernel, %1. This often happens after a system update.</source>
        <translation>Der Treiber hat kein Modul für den laufenden Kernel %1. Das passiert oft nach einer Systemaktualisierung.</translation>
    </message>
    <message>
        <source>Check that the toolkit has CUPTI</source>
        <translation>Prüfen, ob das Toolkit CUPTI enthält</translation>
    </message>
    <message>
        <source>Check that the package manager plans only these changes</source>
        <translation>Prüfen, dass die Paketverwaltung nur diese Änderungen plant</translation>
    </message>
    <message>
        <source>This repair only adds what is missing, so it has no undo.</source>
        <translation>Diese Reparatur ergänzt nur, was fehlt, und hat daher kein Rückgängig.</translation>
    </message>
    <message>
        <source>Programs that you built with %1 may stop working. The wizard cannot detect those.</source>
        <translation>Programme, die Sie mit %1 gebaut haben, laufen danach vielleicht nicht mehr. Der Assistent kann sie nicht erkennen.</translation>
    </message>
    <message>
        <source>Check that the new files overwrite nothing</source>
        <translation>Prüfen, dass die neuen Dateien nichts überschreiben</translation>
    </message>
    <message>
        <source>Check that its compiler runs</source>
        <translation>Prüfen, ob sein Compiler läuft</translation>
    </message>
    <message>
        <source>The wizard did not create the environment of %1, so it does not remove it.</source>
        <translation>Der Assistent hat die Umgebung von %1 nicht angelegt und entfernt sie daher nicht.</translation>
    </message>
    <message>
        <source>%1 was not found, and the wizard has no record of installing it.</source>
        <translation>%1 wurde nicht gefunden, und der Assistent hat keinen Eintrag über eine Installation.</translation>
    </message>
    <message>
        <source>Driver %1 is known to build on kernels up to %2, and this one is %3. It may fail to build. Choose a newer driver if there is one, or boot an older kernel.</source>
        <translation>Treiber %1 lässt sich bekanntermaßen für Kernel bis %2 bauen, dieser ist %3. Der Bau kann fehlschlagen. Wählen Sie einen neueren Treiber, falls es einen gibt, oder starten Sie einen älteren Kernel.</translation>
    </message>
    <message>
        <source>Restore the packages. A simulation has shown that no dependency breaks</source>
        <translation>Die Pakete wiederherstellen. Eine Simulation hat gezeigt, dass keine Abhängigkeit bricht</translation>
    </message>
    <message>
        <source>The package manager will change or reinstall: %1</source>
        <translation>Die Paketverwaltung wird ändern oder neu installieren: %1</translation>
    </message>
    <message>
        <source>With all the requirements in %1</source>
        <translation>Mit allen Abhängigkeiten in %1</translation>
    </message>
    <message>
        <source>No package, uninstaller or record lists its files, so the wizard leaves it alone.</source>
        <translation>Kein Paket, Deinstallationsprogramm oder Eintrag listet seine Dateien auf, daher lässt der Assistent es unberührt.</translation>
    </message>
    <message>
        <source>Stop these containers?</source>
        <translation>Diese Container beenden?</translation>
    </message>
    <message>
        <source>Let Docker and Podman use the GPU.</source>
        <translation>Docker und Podman die GPU nutzen lassen.</translation>
    </message>
    <message>
        <source>Compare several saved machines in one table.</source>
        <translation>Mehrere gespeicherte Rechner in einer Tabelle vergleichen.</translation>
    </message>
    <message>
        <source>Check whether an update has left the driver in need of a restart or a repair, now or after each update.</source>
        <translation>Jetzt oder nach jedem Update prüfen, ob der Treiber wegen eines Updates einen Neustart oder eine Reparatur braucht.</translation>
    </message>
    <message>
        <source>Be told after an update, but only when something needs doing.</source>
        <translation>Nach einem Update benachrichtigt werden, aber nur, wenn etwas zu tun ist.</translation>
    </message>
    <message>
        <source>Keep unattended upgrades off the driver&apos;s packages.</source>
        <translation>Die Pakete des Treibers von automatischen Updates ausnehmen.</translation>
    </message>
    <message>
        <source>The file cannot be read</source>
        <translation>Die Datei kann nicht gelesen werden</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Rechner</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>For the evidence and the fixes, run: cuda-wizard doctor --machine FILE</source>
        <translation>Die Belege und Lösungen erhalten Sie mit: cuda-wizard doctor --machine FILE</translation>
    </message>
    <message>
        <source>Programs cannot use the GPU on some of these machines.</source>
        <translation>Auf einigen dieser Rechner können Programme die GPU nicht nutzen.</translation>
    </message>
    <message>
        <source>What to install for: development (the default), containers, or one of %1. Add =VERSION to choose a version. If you name several, they share one environment.</source>
        <translation>Wofür installiert wird: development (Standard), containers oder eines von %1. Mit =VERSION wählen Sie eine Version. Wenn Sie mehrere nennen, teilen sie sich eine Umgebung.</translation>
    </message>
    <message>
        <source>An extra library for the toolkit: %1. Add =VERSION to choose a version. Or containers, for GPUs in Docker and Podman. Can be repeated.</source>
        <translation>Eine zusätzliche Bibliothek für das Toolkit: %1. Mit =VERSION wählen Sie eine Version. Oder containers, für GPUs in Docker und Podman. Kann mehrfach angegeben werden.</translation>
    </message>
    <message>
        <source>The key that your mirror signs the Container Toolkit&apos;s repository with, if that is not NVIDIA&apos;s.</source>
        <translation>Der Schlüssel, mit dem Ihr Spiegel das Repository des Container Toolkit signiert, falls es nicht der von NVIDIA ist.</translation>
    </message>
    <message>
        <source>With watch: check after each update, and send a notification when something needs doing.</source>
        <translation>Mit watch: nach jedem Update prüfen und eine Benachrichtigung senden, wenn etwas zu tun ist.</translation>
    </message>
    <message>
        <source>With watch: keep unattended upgrades off the driver, which then gets security fixes only when you update.</source>
        <translation>Mit watch: den Treiber von automatischen Updates ausnehmen. Er erhält Sicherheitsupdates dann nur, wenn Sie selbst aktualisieren.</translation>
    </message>
    <message>
        <source>With watch: let unattended upgrades change the driver again.</source>
        <translation>Mit watch: automatische Updates des Treibers wieder zulassen.</translation>
    </message>
    <message>
        <source>With watch: print nothing unless something needs doing.</source>
        <translation>Mit watch: nur etwas ausgeben, wenn etwas zu tun ist.</translation>
    </message>
    <message>
        <source>With watch: wait for any update to end, and send a desktop notification for a new problem.</source>
        <translation>Mit watch: das Ende laufender Updates abwarten und bei einem neuen Problem eine Desktop-Benachrichtigung senden.</translation>
    </message>
    <message>
        <source>Inspect the machine described by saved detect --json output or by a report. Changes nothing. doctor takes several, or a folder of them.</source>
        <translation>Den Rechner untersuchen, den eine gespeicherte Ausgabe von detect --json oder ein Bericht beschreibt. Ändert nichts. doctor nimmt auch mehrere oder einen Ordner davon an.</translation>
    </message>
    <message>
        <source>--%1 takes one machine at a time.</source>
        <translation>--%1 gilt nur für jeweils einen Rechner.</translation>
    </message>
    <message>
        <source>Only watch takes --%1.</source>
        <translation>--%1 gibt es nur bei watch.</translation>
    </message>
    <message>
        <source>These options contradict each other: --%1</source>
        <translation>Diese Optionen widersprechen einander: --%1</translation>
    </message>
    <message>
        <source>Only doctor and watch take --fix, and not together with --format.</source>
        <translation>--fix gibt es nur bei doctor und watch, und nicht zusammen mit --format.</translation>
    </message>
    <message>
        <source>Open CUDA Wizard to fix it, or run: %1</source>
        <translation>Öffnen Sie CUDA Wizard, um das zu beheben, oder führen Sie dies aus: %1</translation>
    </message>
    <message>
        <source>Packages are being changed, so it is too early to check.</source>
        <translation>Pakete werden gerade geändert, daher ist es für die Prüfung zu früh.</translation>
    </message>
    <message>
        <source>The updates have left nothing to do.</source>
        <translation>Nach den Updates ist nichts zu tun.</translation>
    </message>
    <message>
        <source>a fingerprint of 40 hexadecimal digits</source>
        <translation>einen Fingerabdruck aus 40 Hexadezimalziffern</translation>
    </message>
    <message>
        <source>Let containers use the GPU</source>
        <translation>Container die GPU nutzen lassen</translation>
    </message>
    <message>
        <source>There is no NVIDIA Container Toolkit to upgrade.</source>
        <translation>Es gibt kein NVIDIA Container Toolkit, das aktualisiert werden könnte.</translation>
    </message>
    <message>
        <source>Check the GPU after each update</source>
        <translation>Die GPU nach jedem Update prüfen</translation>
    </message>
    <message>
        <source>Stop checking the GPU after updates</source>
        <translation>Die GPU nach Updates nicht mehr prüfen</translation>
    </message>
    <message>
        <source>Keep unattended upgrades off the driver</source>
        <translation>Den Treiber von automatischen Updates ausnehmen</translation>
    </message>
    <message>
        <source>Let unattended upgrades change the driver again</source>
        <translation>Automatische Updates des Treibers wieder zulassen</translation>
    </message>
    <message>
        <source>The check belongs to the user who is to be told, so run this without sudo.</source>
        <translation>Die Prüfung gehört dem Benutzer, der benachrichtigt werden soll. Führen Sie dies daher ohne sudo aus.</translation>
    </message>
    <message>
        <source>There is nothing to change.</source>
        <translation>Es gibt nichts zu ändern.</translation>
    </message>
    <message>
        <source>Kernel %1 has no NVIDIA module</source>
        <translation>Kernel %1 hat kein NVIDIA-Modul</translation>
    </message>
    <message>
        <source>Restart to load the updated driver</source>
        <translation>Neu starten, um den aktualisierten Treiber zu laden</translation>
    </message>
    <message>
        <source>The NVIDIA driver needs fixing</source>
        <translation>Der NVIDIA-Treiber muss repariert werden</translation>
    </message>
    <message>
        <source>The NVIDIA Container Toolkit is a part of DGX OS and of JetPack, so it is left to them.</source>
        <translation>Das NVIDIA Container Toolkit ist Teil von DGX OS und von JetPack und bleibt daher diesen überlassen.</translation>
    </message>
    <message>
        <source>%1 stays: it is already installed, and it is compatible.</source>
        <translation>%1 bleibt: Es ist bereits installiert und kompatibel.</translation>
    </message>
    <message>
        <source>%1 has known security flaws, so it is upgraded to %2 or later.</source>
        <translation>%1 hat bekannte Sicherheitslücken und wird daher auf %2 oder neuer aktualisiert.</translation>
    </message>
    <message>
        <source>The NVIDIA Container Toolkit gives containers the GPU. It comes from the system&apos;s repositories if they have %1 or later, and otherwise from NVIDIA&apos;s. Earlier releases have security flaws.</source>
        <translation>Das NVIDIA Container Toolkit gibt Containern Zugriff auf die GPU. Es kommt aus den Repositorys des Systems, wenn diese %1 oder neuer haben, sonst aus dem von NVIDIA. Ältere Versionen haben Sicherheitslücken.</translation>
    </message>
    <message>
        <source>This is a container itself. Set up GPUs for containers on its host.</source>
        <translation>Dies ist selbst ein Container. Richten Sie GPUs für Container auf seinem Host ein.</translation>
    </message>
    <message>
        <source>The NVIDIA Container Toolkit comes as system packages, so it cannot go into %1. Install it separately (cuda-wizard install --for containers).</source>
        <translation>Das NVIDIA Container Toolkit kommt in Form von Systempaketen und lässt sich daher nicht in %1 installieren. Installieren Sie es separat (cuda-wizard install --for containers).</translation>
    </message>
    <message>
        <source>No CUDA Toolkit is needed: each image brings its own CUDA.</source>
        <translation>Es wird kein CUDA Toolkit gebraucht: Jedes Image bringt sein eigenes CUDA mit.</translation>
    </message>
    <message>
        <source>Docker&apos;s snap has its own Container Toolkit, so nothing is installed for it. Start its containers with --runtime nvidia.</source>
        <translation>Das Docker-Snap hat sein eigenes Container Toolkit, daher wird dafür nichts installiert. Starten Sie seine Container mit --runtime nvidia.</translation>
    </message>
    <message>
        <source>Docker Desktop passes the GPU on by itself, so nothing is installed for it. It needs its WSL2 back end and a current driver in Windows.</source>
        <translation>Docker Desktop reicht die GPU selbst durch, daher wird dafür nichts installiert. Es braucht sein WSL2-Backend und einen aktuellen Treiber in Windows.</translation>
    </message>
    <message>
        <source>The other engines need the NVIDIA Container Toolkit, but that would break GPUs in Docker&apos;s snap, so it is left out. Remove the snap, or continue anyway (--force).</source>
        <translation>Die anderen Container-Engines brauchen das NVIDIA Container Toolkit. Damit würden GPUs im Docker-Snap aber nicht mehr funktionieren, daher wird es ausgelassen. Entfernen Sie das Snap, oder fahren Sie trotzdem fort (--force).</translation>
    </message>
    <message>
        <source>Docker Desktop for Linux runs its containers in a virtual machine, which has no GPU. Use Docker Engine or Podman instead.</source>
        <translation>Docker Desktop für Linux führt seine Container in einer virtuellen Maschine aus, die keine GPU hat. Verwenden Sie stattdessen Docker Engine oder Podman.</translation>
    </message>
    <message>
        <source>%1 is too old to pass the GPU on. Upgrade it to %2 or later.</source>
        <translation>%1 ist zu alt, um die GPU durchzureichen. Aktualisieren Sie es auf %2 oder neuer.</translation>
    </message>
    <message>
        <source>%1 gets the GPU through CDI, which %2 switches off. Set &quot;cdi&quot; to true there.</source>
        <translation>%1 erhält die GPU über CDI, das in %2 ausgeschaltet ist. Setzen Sie dort &quot;cdi&quot; auf true.</translation>
    </message>
    <message>
        <source>Neither Docker nor Podman is installed. Install your distribution&apos;s package podman, or Docker Engine from https://docs.docker.com/engine/install/, and then run the wizard for containers again.</source>
        <translation>Weder Docker noch Podman ist installiert. Installieren Sie das Paket podman Ihrer Distribution oder Docker Engine von https://docs.docker.com/engine/install/, und führen Sie den Assistenten dann erneut für Container aus.</translation>
    </message>
    <message>
        <source>Upgrade %1</source>
        <translation>%1 aktualisieren</translation>
    </message>
    <message>
        <source>Containers</source>
        <translation>Container</translation>
    </message>
    <message>
        <source>Docker or Podman</source>
        <translation>Docker oder Podman</translation>
    </message>
    <message>
        <source>The package index has no %1 that suits this machine.</source>
        <translation>Der Paketindex hat kein %1, das zu diesem Rechner passt.</translation>
    </message>
    <message>
        <source>development, containers, or one of %1 with an optional =VERSION</source>
        <translation>development, containers oder eines von %1 mit optionalem =VERSION</translation>
    </message>
    <message>
        <source>containers, or one of %1 with an optional =VERSION</source>
        <translation>containers oder eines von %1 mit optionalem =VERSION</translation>
    </message>
    <message>
        <source>Check after updates</source>
        <translation>Prüfung nach Updates</translation>
    </message>
    <message>
        <source>No unattended driver upgrades</source>
        <translation>Keine automatischen Treiber-Updates</translation>
    </message>
    <message>
        <source>The Dockerfile&apos;s image has CUDA %1, and no code for the %2.</source>
        <translation>Das Image des Dockerfiles hat CUDA %1 und keinen Code für die %2.</translation>
    </message>
    <message>
        <source>Start from another image. To see which CUDA suits this GPU, run: cuda-wizard recommend</source>
        <translation>Gehen Sie von einem anderen Image aus. Welches CUDA zu dieser GPU passt, zeigt: cuda-wizard recommend</translation>
    </message>
    <message>
        <source>The Dockerfile&apos;s image has CUDA %1, which runs on this driver and GPU.</source>
        <translation>Das Image des Dockerfiles hat CUDA %1, das mit diesem Treiber und dieser GPU läuft.</translation>
    </message>
    <message>
        <source>The Dockerfile&apos;s image has CUDA %1, and the driver supports up to %2. It runs, but cannot load PTX code.</source>
        <translation>Das Image des Dockerfiles hat CUDA %1, und der Treiber unterstützt bis zu %2. Es läuft, kann aber keinen PTX-Code laden.</translation>
    </message>
    <message>
        <source>It may still run on a data-centre or workstation GPU with a long-term driver branch.</source>
        <translation>Auf einer Rechenzentrums- oder Workstation-GPU mit einem Langzeit-Treiberzweig läuft es möglicherweise trotzdem.</translation>
    </message>
    <message>
        <source>On a GeForce, Docker&apos;s --gpus refuses it unless you set NVIDIA_DISABLE_REQUIRE=true.</source>
        <translation>Auf einer GeForce lehnt --gpus von Docker es ab, sofern Sie nicht NVIDIA_DISABLE_REQUIRE=true setzen.</translation>
    </message>
    <message>
        <source>It cannot run on this driver.</source>
        <translation>Es kann mit diesem Treiber nicht laufen.</translation>
    </message>
    <message>
        <source>The Dockerfile&apos;s image has CUDA %1, but the driver supports only up to %2.</source>
        <translation>Das Image des Dockerfiles hat CUDA %1, aber der Treiber unterstützt nur bis zu %2.</translation>
    </message>
    <message>
        <source>Start from an image with an older CUDA, or run: %1</source>
        <translation>Gehen Sie von einem Image mit älterem CUDA aus, oder führen Sie dies aus: %1</translation>
    </message>
    <message>
        <source>The name of the Dockerfile&apos;s image does not say which CUDA it has, so it was not checked.</source>
        <translation>Der Name des Images im Dockerfile verrät nicht, welches CUDA es hat, daher wurde es nicht geprüft.</translation>
    </message>
    <message>
        <source>On the host, have the wizard set up containers, and start this one with --gpus all.</source>
        <translation>Lassen Sie den Assistenten auf dem Host Container einrichten, und starten Sie diesen Container mit --gpus all.</translation>
    </message>
    <message>
        <source>Install Docker from packages instead of the snap, or run: %1</source>
        <translation>Installieren Sie Docker aus Paketen statt als Snap, oder führen Sie dies aus: %1</translation>
    </message>
    <message>
        <source>Do not install the NVIDIA Container Toolkit beside it.</source>
        <translation>Installieren Sie das NVIDIA Container Toolkit nicht zusätzlich.</translation>
    </message>
    <message>
        <source>Docker&apos;s default runtime is nvidia, but the NVIDIA Container Toolkit is not installed, so no container can start.</source>
        <translation>Die Standard-Runtime von Docker ist nvidia, aber das NVIDIA Container Toolkit ist nicht installiert. Daher kann kein Container starten.</translation>
    </message>
    <message>
        <source>%1 has no NVIDIA Container Toolkit, so its containers cannot use the GPU.</source>
        <translation>%1 hat kein NVIDIA Container Toolkit, daher können seine Container die GPU nicht nutzen.</translation>
    </message>
    <message>
        <source>This NVIDIA Container Toolkit has known security flaws, by which a container can reach the host. They are fixed in %1, and perhaps by your distribution&apos;s patches.</source>
        <translation>Dieses NVIDIA Container Toolkit hat bekannte Sicherheitslücken, über die ein Container auf den Host zugreifen kann. Sie sind in %1 behoben, möglicherweise auch durch Patches Ihrer Distribution.</translation>
    </message>
    <message>
        <source>Update the system.</source>
        <translation>Aktualisieren Sie das System.</translation>
    </message>
    <message>
        <source>Upgrade the Container Toolkit</source>
        <translation>Container Toolkit aktualisieren</translation>
    </message>
    <message>
        <source>%1 is not valid JSON, so Docker cannot start with it.</source>
        <translation>%1 ist kein gültiges JSON, daher kann Docker damit nicht starten.</translation>
    </message>
    <message>
        <source>Correct that file, and restart Docker.</source>
        <translation>Korrigieren Sie diese Datei, und starten Sie Docker neu.</translation>
    </message>
    <message>
        <source>Only a part of the NVIDIA Container Toolkit is installed, so Docker&apos;s --gpus fails.</source>
        <translation>Das NVIDIA Container Toolkit ist nur teilweise installiert, daher scheitert --gpus von Docker.</translation>
    </message>
    <message>
        <source>Docker was started before the NVIDIA Container Toolkit was installed, so --gpus fails until Docker is restarted.</source>
        <translation>Docker wurde vor der Installation des NVIDIA Container Toolkit gestartet, daher scheitert --gpus, bis Docker neu gestartet wird.</translation>
    </message>
    <message>
        <source>Restart Docker</source>
        <translation>Docker neu starten</translation>
    </message>
    <message>
        <source>Docker has no runtime named nvidia. --gpus works without it, but --runtime=nvidia and many Compose files do not.</source>
        <translation>Docker hat keine Runtime namens nvidia. --gpus funktioniert auch ohne sie, --runtime=nvidia und viele Compose-Dateien aber nicht.</translation>
    </message>
    <message>
        <source>%1 gets the GPU through CDI, which is not switched on.</source>
        <translation>%1 erhält die GPU über CDI, das nicht eingeschaltet ist.</translation>
    </message>
    <message>
        <source>There is no CDI file that describes the GPU, so %1 cannot pass it on.</source>
        <translation>Es gibt keine CDI-Datei, die die GPU beschreibt, daher kann %1 sie nicht durchreichen.</translation>
    </message>
    <message>
        <source>%1 cannot read the CDI file, which is in a newer format, so it finds no GPU.</source>
        <translation>%1 kann die CDI-Datei nicht lesen, da sie ein neueres Format hat, und findet daher keine GPU.</translation>
    </message>
    <message>
        <source>The Container Toolkit&apos;s setting no-cgroups is on. It is meant for rootless Docker, and keeps the containers of ordinary Docker from the GPU.</source>
        <translation>Die Einstellung no-cgroups des Container Toolkit ist eingeschaltet. Sie ist für Rootless Docker gedacht und verwehrt den Containern des normalen Docker den Zugriff auf die GPU.</translation>
    </message>
    <message>
        <source>Set it to false. Rootless Docker 25 and later can use CDI instead.</source>
        <translation>Setzen Sie die Einstellung auf false. Rootless Docker ab Version 25 kann stattdessen CDI verwenden.</translation>
    </message>
    <message>
        <source>Podman runs NVIDIA&apos;s old OCI hook as well as CDI, and the two conflict.</source>
        <translation>Podman verwendet neben CDI auch den alten OCI-Hook von NVIDIA, und beide stehen in Konflikt.</translation>
    </message>
    <message>
        <source>A container that is started with --gpus can lose the GPU when systemd reloads, as it does during updates.</source>
        <translation>Ein mit --gpus gestarteter Container kann die GPU verlieren, wenn systemd neu geladen wird, etwa bei Updates.</translation>
    </message>
    <message>
        <source>%1 uses systemd&apos;s cgroup driver.</source>
        <translation>%1 verwendet den cgroup-Treiber von systemd.</translation>
    </message>
    <message>
        <source>Start long jobs with this instead: %1</source>
        <translation>Starten Sie lange Jobs stattdessen hiermit: %1</translation>
    </message>
    <message>
        <source>SELinux keeps confined containers from the GPU.</source>
        <translation>SELinux verwehrt eingeschränkten Containern den Zugriff auf die GPU.</translation>
    </message>
    <message>
        <source>Start them with --security-opt=label=disable, which lifts that container&apos;s confinement.</source>
        <translation>Starten Sie sie mit --security-opt=label=disable, was die Einschränkung des jeweiligen Containers aufhebt.</translation>
    </message>
    <message>
        <source>The Container Toolkit&apos;s repository names a certificate file that this system no longer has, so dnf cannot read it.</source>
        <translation>Das Repository des Container Toolkit nennt eine Zertifikatsdatei, die dieses System nicht mehr hat. Daher kann dnf es nicht lesen.</translation>
    </message>
    <message>
        <source>Remove that line.</source>
        <translation>Entfernen Sie diese Zeile.</translation>
    </message>
    <message>
        <source>It is incomplete or damaged.</source>
        <translation>Die Datei ist unvollständig oder beschädigt.</translation>
    </message>
    <message>
        <source>The NVIDIA Container Toolkit, from NVIDIA&apos;s repository, which can be copied into the bundle as libnvidia-container.</source>
        <translation>Das NVIDIA Container Toolkit aus dem Repository von NVIDIA, das sich als libnvidia-container in das Offline-Paket kopieren lässt.</translation>
    </message>
    <message>
        <source>The NVIDIA Container Toolkit belongs on the host, not in an image.</source>
        <translation>Das NVIDIA Container Toolkit gehört auf den Host, nicht in ein Image.</translation>
    </message>
    <message>
        <source>Rootless Docker</source>
        <translation>Rootless Docker</translation>
    </message>
    <message>
        <source>Docker&apos;s snap</source>
        <translation>Docker (Snap)</translation>
    </message>
    <message>
        <source>Write a systemd unit that generates the CDI file at each boot</source>
        <translation>Eine systemd-Unit schreiben, die bei jedem Systemstart die CDI-Datei erzeugt</translation>
    </message>
    <message>
        <source>Enable that unit</source>
        <translation>Diese Unit aktivieren</translation>
    </message>
    <message>
        <source>Keep the CDI file readable for Podman before 5.1 and Docker before 26.1</source>
        <translation>Die CDI-Datei für Podman vor 5.1 und Docker vor 26.1 lesbar halten</translation>
    </message>
    <message>
        <source>Generate the CDI file</source>
        <translation>Die CDI-Datei erzeugen</translation>
    </message>
    <message>
        <source>Check that the engines can read the CDI file</source>
        <translation>Prüfen, dass die Container-Engines die CDI-Datei lesen können</translation>
    </message>
    <message>
        <source>Describe the GPUs for container engines (CDI)</source>
        <translation>Die GPUs für Container-Engines beschreiben (CDI)</translation>
    </message>
    <message>
        <source>Delete the wizard&apos;s unit for the CDI file</source>
        <translation>Die Unit des Assistenten für die CDI-Datei löschen</translation>
    </message>
    <message>
        <source>Once the driver is running, have the CDI file for containers generated (cuda-wizard doctor --fix).</source>
        <translation>Sobald der Treiber läuft, lassen Sie die CDI-Datei für Container erzeugen (cuda-wizard doctor --fix).</translation>
    </message>
    <message>
        <source>Delete the CDI files, which name the toolkit&apos;s programs</source>
        <translation>Die CDI-Dateien löschen, die auf die Programme des Toolkits verweisen</translation>
    </message>
    <message>
        <source>Make a copy of %1 in which only these keys differ</source>
        <translation>Eine Kopie von %1 anlegen, in der nur diese Schlüssel abweichen</translation>
    </message>
    <message>
        <source>Restart Docker, which stops its running containers</source>
        <translation>Docker neu starten, wodurch seine laufenden Container beendet werden</translation>
    </message>
    <message>
        <source>Let %1 use the GPU</source>
        <translation>%1 die GPU nutzen lassen</translation>
    </message>
    <message>
        <source>Add these keys to Docker&apos;s settings, and keep all others</source>
        <translation>Diese Schlüssel in die Einstellungen von Docker eintragen und alle anderen behalten</translation>
    </message>
    <message>
        <source>Check that Docker has started with its new settings</source>
        <translation>Prüfen, dass Docker mit seinen neuen Einstellungen gestartet ist</translation>
    </message>
    <message>
        <source>Take the GPU out of the settings of %1</source>
        <translation>Die GPU aus den Einstellungen von %1 entfernen</translation>
    </message>
    <message>
        <source>Remove these keys from Docker&apos;s settings, and keep all others</source>
        <translation>Diese Schlüssel aus den Einstellungen von Docker entfernen und alle anderen behalten</translation>
    </message>
    <message>
        <source>Delete that file if the wizard created it, and it has no keys left</source>
        <translation>Diese Datei löschen, wenn der Assistent sie angelegt hat und sie keine Schlüssel mehr enthält</translation>
    </message>
    <message>
        <source>Correct that file, and try again.</source>
        <translation>Korrigieren Sie diese Datei, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Delete the files that the toolkit has generated</source>
        <translation>Die vom Toolkit erzeugten Dateien löschen</translation>
    </message>
    <message>
        <source>Delete the toolkit&apos;s settings</source>
        <translation>Die Einstellungen des Toolkits löschen</translation>
    </message>
    <message>
        <source>Check the key&apos;s fingerprint</source>
        <translation>Den Fingerabdruck des Schlüssels prüfen</translation>
    </message>
    <message>
        <source>Containers that ask for the GPU will no longer start.</source>
        <translation>Container, die die GPU anfordern, starten dann nicht mehr.</translation>
    </message>
    <message>
        <source>Add the name by which the linker finds %1</source>
        <translation>Den Namen hinzufügen, unter dem der Linker %1 findet</translation>
    </message>
    <message>
        <source>Docker would not start, because nvidia was later made its default runtime in:</source>
        <translation>Docker würde nicht starten, weil nvidia später hier als seine Standard-Runtime festgelegt wurde:</translation>
    </message>
    <message>
        <source>Remove &quot;default-runtime&quot; there, and undo again. Or uninstall the toolkit (cuda-wizard uninstall --with containers).</source>
        <translation>Entfernen Sie dort &quot;default-runtime&quot;, und machen Sie die Änderung erneut rückgängig. Oder deinstallieren Sie das Toolkit (cuda-wizard uninstall --with containers).</translation>
    </message>
    <message>
        <source>Copy the wizard, so that the check still works after the AppImage has been moved</source>
        <translation>Den Assistenten kopieren, damit die Prüfung auch nach dem Verschieben des AppImage funktioniert</translation>
    </message>
    <message>
        <source>Write a user unit that runs the quick checks, and ends</source>
        <translation>Eine Benutzer-Unit schreiben, die die schnellen Prüfungen ausführt und dann endet</translation>
    </message>
    <message>
        <source>Have systemd start it when packages or kernels have changed</source>
        <translation>Sie von systemd starten lassen, wenn sich Pakete oder Kernel geändert haben</translation>
    </message>
    <message>
        <source>Have systemd read the units</source>
        <translation>systemd die Units einlesen lassen</translation>
    </message>
    <message>
        <source>Start watching</source>
        <translation>Die Überwachung starten</translation>
    </message>
    <message>
        <source>Check that the wizard can be started from there</source>
        <translation>Prüfen, dass sich der Assistent von dort starten lässt</translation>
    </message>
    <message>
        <source>Show the message at a login without a desktop, too</source>
        <translation>Die Meldung auch bei einer Anmeldung ohne Desktop anzeigen</translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation>Die Überwachung beenden</translation>
    </message>
    <message>
        <source>Delete the units</source>
        <translation>Die Units löschen</translation>
    </message>
    <message>
        <source>Delete the copy of the wizard</source>
        <translation>Die Kopie des Assistenten löschen</translation>
    </message>
    <message>
        <source>Check that apt reads that file</source>
        <translation>Prüfen, dass apt diese Datei liest</translation>
    </message>
    <message>
        <source>Delete the list of packages to leave out</source>
        <translation>Die Liste der auszulassenden Pakete löschen</translation>
    </message>
    <message>
        <source>No repository of this system has %1 or later, and earlier releases have security flaws.</source>
        <translation>Kein Repository dieses Systems hat %1 oder neuer, und ältere Versionen haben Sicherheitslücken.</translation>
    </message>
    <message>
        <source>The newest on offer is %1.</source>
        <translation>Die neueste angebotene Version ist %1.</translation>
    </message>
    <message>
        <source>Update the system or the mirror, and remove any pin that holds the toolkit back.</source>
        <translation>Aktualisieren Sie das System oder den Spiegel, und entfernen Sie jede Versionsfestlegung, die das Toolkit zurückhält.</translation>
    </message>
    <message>
        <source>The wizard cannot install packages on this system.</source>
        <translation>Der Assistent kann auf diesem System keine Pakete installieren.</translation>
    </message>
    <message>
        <source>Install the NVIDIA Container Toolkit as your system&apos;s documentation describes.</source>
        <translation>Installieren Sie das NVIDIA Container Toolkit so, wie es die Dokumentation Ihres Systems beschreibt.</translation>
    </message>
    <message>
        <source>Fix that problem, and try again.</source>
        <translation>Beheben Sie dieses Problem, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 is not the key with the fingerprint %2, so the wizard does not trust that repository.</source>
        <translation>%1 ist nicht der Schlüssel mit dem Fingerabdruck %2, daher vertraut der Assistent diesem Repository nicht.</translation>
    </message>
    <message>
        <source>If your mirror signs with a key of its own, ask its administrator for the fingerprint, and give it with --container-key.</source>
        <translation>Wenn Ihr Spiegel mit einem eigenen Schlüssel signiert, fragen Sie seinen Administrator nach dem Fingerabdruck, und geben Sie diesen mit --container-key an.</translation>
    </message>
    <message>
        <source>This check needs two GPUs that NCCL supports, and cannot run in WSL2.</source>
        <translation>Diese Prüfung braucht zwei GPUs, die NCCL unterstützt, und kann nicht in WSL2 laufen.</translation>
    </message>
    <message>
        <source>If it passes with NCCL_P2P_DISABLE=1, direct transfers between the GPUs are broken, often by IOMMU or ACS in the firmware&apos;s settings.</source>
        <translation>Gelingt die Prüfung mit NCCL_P2P_DISABLE=1, sind direkte Übertragungen zwischen den GPUs gestört, oft durch IOMMU oder ACS in den Firmware-Einstellungen.</translation>
    </message>
    <message>
        <source>A container ran a kernel on: %1</source>
        <translation>Ein Container hat einen Kernel ausgeführt auf: %1</translation>
    </message>
    <message>
        <source>Start your own with: %1</source>
        <translation>Eigene Container starten Sie mit: %1</translation>
    </message>
    <message>
        <source>A container could not use the GPU: %1</source>
        <translation>Ein Container konnte die GPU nicht nutzen: %1</translation>
    </message>
    <message>
        <source>Verified: a kernel ran on the GPU inside a container, and its result agrees with the CPU&apos;s.</source>
        <translation>Bestätigt: Ein Kernel lief in einem Container auf der GPU, und sein Ergebnis stimmt mit dem der CPU überein.</translation>
    </message>
    <message>
        <source>Open CUDA Wizard</source>
        <translation>CUDA Wizard öffnen</translation>
    </message>
    <message>
        <source>Enable both units</source>
        <translation>Beide Units aktivieren</translation>
    </message>
    <message>
        <source>Also run the check once the desktop is up</source>
        <translation>Die Prüfung auch ausführen, sobald der Desktop läuft</translation>
    </message>
    <message>
        <source>There is no saved machine in %1.</source>
        <translation>In %1 gibt es keinen gespeicherten Rechner.</translation>
    </message>
    <message>
        <source>* differs from the most common value</source>
        <translation>* weicht vom häufigsten Wert ab</translation>
    </message>
    <message>
        <source>Some files are neither a report nor the output of detect.</source>
        <translation>Einige Dateien sind weder ein Bericht noch die Ausgabe von detect.</translation>
    </message>
    <message>
        <source>With doctor: plan the safe fixes, ask for confirmation and apply them. With watch: do the same for the problem that it reports.</source>
        <translation>Mit doctor: die sicheren Korrekturen planen und nach Bestätigung anwenden. Mit watch: dasselbe für das gemeldete Problem.</translation>
    </message>
    <message>
        <source>With watch: stop checking, and let unattended upgrades change the driver again.</source>
        <translation>Mit watch: nicht mehr prüfen und automatische Updates des Treibers wieder zulassen.</translation>
    </message>
    <message>
        <source>This system does not manage its own NVIDIA driver, so there is nothing to watch here.</source>
        <translation>Dieses System verwaltet seinen NVIDIA-Treiber nicht selbst, daher gibt es hier nichts zu überwachen.</translation>
    </message>
    <message>
        <source>Docker&apos;s snap has its own Container Toolkit. From Docker 29.2 on, it fails when the system has one too.</source>
        <translation>Das Docker-Snap hat sein eigenes Container Toolkit. Ab Docker 29.2 scheitert es, wenn auch das System eines hat.</translation>
    </message>
    <message>
        <source>%1 is not valid JSON, so it stays as it is. Remove the runtime nvidia from it yourself.</source>
        <translation>%1 ist kein gültiges JSON und bleibt daher unverändert. Entfernen Sie die Runtime nvidia selbst daraus.</translation>
    </message>
    <message>
        <source>%1 GPUs added up %2 of data each, with the right result. The bus bandwidth was %3 GB/s.</source>
        <translation>%1 GPUs haben je %2 an Daten summiert, mit dem richtigen Ergebnis. Die Bus-Bandbreite betrug %3 GB/s.</translation>
    </message>
    <message>
        <source>You are not allowed to use Docker. Join the group docker, which gives you root&apos;s powers, and log in again. Or run: sudo cuda-wizard verify --for containers</source>
        <translation>Sie dürfen Docker nicht verwenden. Treten Sie der Gruppe docker bei, die Ihnen Root-Rechte gibt, und melden Sie sich neu an. Oder führen Sie dies aus: sudo cuda-wizard verify --for containers</translation>
    </message>
    <message>
        <source>%1 is not running: %2</source>
        <translation>%1 läuft nicht: %2</translation>
    </message>
    <message>
        <source>Once that is fixed, run: %1</source>
        <translation>Sobald das behoben ist, führen Sie dies aus: %1</translation>
    </message>
    <message>
        <source>%1 is a link to a file that is not there. Bring that file back, or delete the link.</source>
        <translation>%1 ist ein Link auf eine Datei, die nicht vorhanden ist. Stellen Sie die Datei wieder her, oder löschen Sie den Link.</translation>
    </message>
    <message>
        <source>This system has neither unattended-upgrades nor dnf-automatic, so there is nothing to keep off the driver.</source>
        <translation>Dieses System hat weder unattended-upgrades noch dnf-automatic, daher muss der Treiber von nichts ausgenommen werden.</translation>
    </message>
    <message>
        <source>Only root can read %1, or it has both exclude and excludepkgs. A new line could override yours.</source>
        <translation>Nur root kann %1 lesen, oder die Datei enthält sowohl exclude als auch excludepkgs. Eine neue Zeile könnte Ihre außer Kraft setzen.</translation>
    </message>
    <message>
        <source>Add these to excludepkgs in its section [base] yourself: %1</source>
        <translation>Ergänzen Sie dort im Abschnitt [base] selbst excludepkgs um Folgendes: %1</translation>
    </message>
    <message>
        <source>The driver then gets its security fixes only when you update it yourself, as with &quot;%1&quot;. NVIDIA publishes some every few months, and they can matter most on a machine that others log in to. Kernels are still upgraded, and a new one may need the newer driver.</source>
        <translation>Der Treiber erhält seine Sicherheitsupdates dann nur, wenn Sie ihn selbst aktualisieren, etwa mit &quot;%1&quot;. NVIDIA veröffentlicht alle paar Monate welche, und sie können vor allem auf einem Rechner wichtig sein, an dem sich auch andere anmelden. Kernel werden weiterhin aktualisiert, und ein neuer kann den neueren Treiber brauchen.</translation>
    </message>
    <message>
        <source>List the driver&apos;s packages for %1 to leave out</source>
        <translation>Die Pakete des Treibers auflisten, die %1 auslassen soll</translation>
    </message>
    <message>
        <source>Kernel %1 has the module of another driver, so the GPU will stop working when you boot that kernel.</source>
        <translation>Kernel %1 hat das Modul eines anderen Treibers, daher funktioniert die GPU nicht mehr, wenn Sie diesen Kernel starten.</translation>
    </message>
    <message>
        <source>Docker would not start without the toolkit, because these files make nvidia its default runtime. Remove that option first.</source>
        <translation>Docker würde ohne das Toolkit nicht starten, weil diese Dateien nvidia zu seiner Standard-Runtime machen. Entfernen Sie zuerst diese Option.</translation>
    </message>
    <message>
        <source>This would change packages that are on hold.</source>
        <translation>Das würde zurückgehaltene Pakete ändern.</translation>
    </message>
    <message>
        <source>To allow that, run: %1</source>
        <translation>Um das zu erlauben, führen Sie aus: %1</translation>
    </message>
</context>
<context>
    <name>cw::AddOnBoxes</name>
    <message>
        <source>More libraries</source>
        <translation>Weitere Bibliotheken</translation>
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
        <source>Speed: up to %1 TFLOP/s</source>
        <translation>Geschwindigkeit: bis zu %1 TFLOP/s</translation>
    </message>
    <message>
        <source>Each bar is one layer of the neural network ResNet-50, timed on the %1 in batches of %2.</source>
        <translation>Jeder Balken ist eine Schicht des neuronalen Netzes ResNet-50, gemessen auf der %1 mit Batchgröße %2.</translation>
    </message>
    <message>
        <source>A full bar is the GPU&apos;s theoretical peak, %1 TFLOP/s.</source>
        <translation>Ein voller Balken ist die theoretische Spitzenleistung der GPU, %1 TFLOP/s.</translation>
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
        <translation>Akzeptieren und &amp;ausführen</translation>
    </message>
    <message>
        <source>Do not ru&amp;n</source>
        <translation>&amp;Nicht ausführen</translation>
    </message>
    <message>
        <source>The download has failed</source>
        <translation>Der Download ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>You can walk away now.</source>
        <translation>Sie können jetzt weggehen.</translation>
    </message>
    <message>
        <source>The commands run as soon as the download is complete. Leave this window open.</source>
        <translation>Die Befehle laufen, sobald der Download fertig ist. Lassen Sie dieses Fenster offen.</translation>
    </message>
    <message>
        <source>Run an&amp;yway</source>
        <translation>&amp;Trotzdem ausführen</translation>
    </message>
    <message>
        <source>Waiting for your password…</source>
        <translation>Warten auf Ihr Passwort…</translation>
    </message>
    <message>
        <source>Cancelling as soon as this command has ended…</source>
        <translation>Abbruch, sobald dieser Befehl beendet ist…</translation>
    </message>
    <message>
        <source>Restart to finish</source>
        <translation>Zum Abschluss neu starten</translation>
    </message>
    <message>
        <source>About %1 of disk space was freed.</source>
        <translation>Etwa %1 Speicherplatz wurden frei.</translation>
    </message>
    <message>
        <source>Still installed: %1.</source>
        <translation>Weiterhin installiert: %1.</translation>
    </message>
    <message>
        <source>Stop them yourself, or wait for them to finish, and press Run again.</source>
        <translation>Beenden Sie sie selbst, oder warten Sie, bis sie fertig sind, und drücken Sie erneut auf Ausführen.</translation>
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
        <source>During the run</source>
        <translation>Während der Ausführung</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Angehalten</translation>
    </message>
    <message>
        <source>You need not wait. Press Next, and then Run: the install starts when the download is complete.</source>
        <translation>Sie müssen nicht warten. Drücken Sie Weiter und dann Ausführen: Die Installation beginnt, sobald der Download fertig ist.</translation>
    </message>
</context>
<context>
    <name>cw::DownloadPanel</name>
    <message>
        <source>The download is paused</source>
        <translation>Der Download ist angehalten</translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>Wird heruntergeladen</translation>
    </message>
    <message>
        <source>The download has failed</source>
        <translation>Der Download ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>The download is complete</source>
        <translation>Der Download ist fertig</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>F&amp;ortsetzen</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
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
        <translation>Im Terminal: %1</translation>
    </message>
    <message>
        <source>What to do: %1</source>
        <translation>Was zu tun ist: %1</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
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
        <translation>Erneut &amp;prüfen</translation>
    </message>
    <message>
        <source>CUDA &amp;versions</source>
        <translation>CUDA-&amp;Versionen</translation>
    </message>
    <message>
        <source>&amp;Which library is loaded</source>
        <translation>Welche Bibliothek &amp;geladen wird</translation>
    </message>
    <message>
        <source>Looking for known problems…</source>
        <translation>Suche nach bekannten Problemen…</translation>
    </message>
    <message>
        <source>Nothing is in the way.</source>
        <translation>Nichts steht im Weg.</translation>
    </message>
    <message numerus="yes">
        <source>The wizard has found %n problem(s).</source>
        <translation>
            <numerusform>Der Assistent hat %n Problem gefunden.</numerusform>
            <numerusform>Der Assistent hat %n Probleme gefunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can fix them now, or go on.</source>
        <translation>Sie können das jetzt beheben oder fortfahren.</translation>
    </message>
    <message>
        <source>Press Next to test the GPU and measure its speed.</source>
        <translation>Drücken Sie Weiter, um die GPU zu testen und ihre Geschwindigkeit zu messen.</translation>
    </message>
</context>
<context>
    <name>cw::ItemCard</name>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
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
        <translation>&amp;Alles entfernen</translation>
    </message>
    <message>
        <source>A line in %1</source>
        <translation>Eine Zeile in %1</translation>
    </message>
    <message>
        <source>New terminals use %1</source>
        <translation>Neue Terminals verwenden %1</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Nothing is installed.</source>
        <translation>Es ist nichts installiert.</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparieren</translation>
    </message>
    <message>
        <source>Upgrade to %1</source>
        <translation>Auf %1 aktualisieren</translation>
    </message>
    <message>
        <source>Uninstall</source>
        <translation>Deinstallieren</translation>
    </message>
    <message>
        <source>Make it the default</source>
        <translation>Zum Standard machen</translation>
    </message>
    <message>
        <source>Change the version</source>
        <translation>Version ändern</translation>
    </message>
    <message>
        <source>Pin the version</source>
        <translation>Version festhalten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Looking up the releases on offer…</source>
        <translation>Verfügbare Versionen werden abgefragt…</translation>
    </message>
    <message>
        <source>Open a terminal</source>
        <translation>Terminal öffnen</translation>
    </message>
    <message>
        <source>%1 is no longer a working environment.</source>
        <translation>%1 ist keine funktionierende Umgebung mehr.</translation>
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
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Cannot be undone</source>
        <translation>Nicht umkehrbar</translation>
    </message>
    <message numerus="yes">
        <source>%n more command(s) for backups and checks, and how each is undone</source>
        <translation>
            <numerusform>%n weiterer Befehl für Sicherungen und Prüfungen, und das Rückgängigmachen</numerusform>
            <numerusform>%n weitere Befehle für Sicherungen und Prüfungen, und das Rückgängigmachen</numerusform>
        </translation>
    </message>
    <message>
        <source>How each command is undone</source>
        <translation>Wie jeder Befehl rückgängig gemacht wird</translation>
    </message>
    <message>
        <source>The steps below run during the next boot, after which the machine restarts once more.</source>
        <translation>Die folgenden Schritte laufen beim nächsten Systemstart, danach startet der Rechner noch einmal neu.</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>The files that are deleted</source>
        <translation>Die Dateien, die gelöscht werden</translation>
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
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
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
        <translation>Bericht &amp;speichern…</translation>
    </message>
    <message>
        <source>To attach to a post. It has no user names, host names or passwords.</source>
        <translation>Als Anhang für einen Beitrag. Er enthält keine Benutzernamen, Hostnamen oder Passwörter.</translation>
    </message>
    <message>
        <source>Asking the package manager…</source>
        <translation>Der Paketmanager wird gefragt…</translation>
    </message>
    <message>
        <source>There is nothing to change.</source>
        <translation>Es gibt nichts zu ändern.</translation>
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
        <translation>Geben Sie Ihr Passwort ein</translation>
    </message>
</context>
<context>
    <name>cw::PlanSummary</name>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n weiteres</numerusform>
            <numerusform>%n weitere</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Installs %n package(s).</source>
        <translation>
            <numerusform>Installiert %n Paket.</numerusform>
            <numerusform>Installiert %n Pakete.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changes the version of %n package(s).</source>
        <translation>
            <numerusform>Ändert die Version von %n Paket.</numerusform>
            <numerusform>Ändert die Version von %n Paketen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removes %n package(s).</source>
        <translation>
            <numerusform>Entfernt %n Paket.</numerusform>
            <numerusform>Entfernt %n Pakete.</numerusform>
        </translation>
    </message>
    <message>
        <source>Deletes files in %1.</source>
        <translation>Löscht Dateien in %1.</translation>
    </message>
    <message>
        <source>Writes to %1.</source>
        <translation>Schreibt nach %1.</translation>
    </message>
    <message>
        <source>Takes less than a minute.</source>
        <translation>Dauert weniger als eine Minute.</translation>
    </message>
    <message numerus="yes">
        <source>Takes about %n minute(s).</source>
        <translation>
            <numerusform>Dauert etwa %n Minute.</numerusform>
            <numerusform>Dauert etwa %n Minuten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Takes several hours.</source>
        <translation>Dauert mehrere Stunden.</translation>
    </message>
    <message>
        <source>to download</source>
        <translation>herunterzuladen</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>Etwa %1</translation>
    </message>
    <message>
        <source>on the disk, which has %1 free</source>
        <translation>auf der Platte, die %1 frei hat</translation>
    </message>
    <message>
        <source>more while it builds</source>
        <translation>zusätzlich während des Bauens</translation>
    </message>
    <message>
        <source>to load the new driver</source>
        <translation>um den neuen Treiber zu laden</translation>
    </message>
    <message>
        <source>A restart</source>
        <translation>Ein Neustart</translation>
    </message>
    <message>
        <source>Needs no password: the commands run as you.</source>
        <translation>Braucht kein Passwort: Die Befehle laufen unter Ihrem Benutzer.</translation>
    </message>
    <message>
        <source>Asks for your password once. The commands with sudo run as root, and the others as you.</source>
        <translation>Fragt einmal nach Ihrem Passwort. Die Befehle mit sudo laufen als root, die anderen unter Ihrem Benutzer.</translation>
    </message>
    <message>
        <source>Asks for your password once, and runs the commands as root.</source>
        <translation>Fragt einmal nach Ihrem Passwort und führt die Befehle als root aus.</translation>
    </message>
    <message numerus="yes">
        <source>Changes %n settings file(s) in /etc.</source>
        <translation>
            <numerusform>Ändert %n Einstellungsdatei in /etc.</numerusform>
            <numerusform>Ändert %n Einstellungsdateien in /etc.</numerusform>
        </translation>
    </message>
    <message>
        <source>Frees about %1.</source>
        <translation>Gibt etwa %1 frei.</translation>
    </message>
    <message>
        <source>These stay installed: %1.</source>
        <translation>Installiert bleiben: %1.</translation>
    </message>
    <message>
        <source>That does not include the download.</source>
        <translation>Der Download ist darin nicht enthalten.</translation>
    </message>
</context>
<context>
    <name>cw::PlanView</name>
    <message>
        <source>The commands</source>
        <translation>Die Befehle</translation>
    </message>
    <message>
        <source>W&amp;hole script</source>
        <translation>&amp;Ganzes Skript</translation>
    </message>
    <message>
        <source>Whole script</source>
        <translation>Ganzes Skript</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Speichern…</translation>
    </message>
    <message>
        <source>Copy for PowerShell</source>
        <translation>Für PowerShell kopieren</translation>
    </message>
    <message>
        <source>Save for &amp;Windows…</source>
        <translation>Für W&amp;indows speichern…</translation>
    </message>
    <message>
        <source>Or repair it in Windows</source>
        <translation>Oder in Windows reparieren</translation>
    </message>
    <message>
        <source>Run the script as an administrator. It replaces two copies of libcuda by links, keeps the originals, and shuts WSL down. Installing the Windows driver again reverts it.</source>
        <translation>Führen Sie das Skript als Administrator aus. Es ersetzt zwei Kopien von libcuda durch Links, bewahrt die Originale auf und fährt WSL herunter. Eine Neuinstallation des Windows-Treibers macht das rückgängig.</translation>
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
        <translation>Zum Abschluss neu starten</translation>
    </message>
    <message>
        <source>Restart &amp;later</source>
        <translation>&amp;Später neu starten</translation>
    </message>
    <message>
        <source>Save your work before you restart.</source>
        <translation>Speichern Sie Ihre Arbeit vor dem Neustart.</translation>
    </message>
    <message>
        <source>What happens next</source>
        <translation>Was als Nächstes passiert</translation>
    </message>
    <message>
        <source>A blue screen asks for a password</source>
        <translation>Ein blauer Bildschirm fragt nach einem Passwort</translation>
    </message>
    <message>
        <source>If the screen stays black</source>
        <translation>Wenn der Bildschirm schwarz bleibt</translation>
    </message>
    <message>
        <source>All commands have succeeded</source>
        <translation>Alle Befehle waren erfolgreich</translation>
    </message>
</context>
<context>
    <name>cw::RouteBar</name>
    <message>
        <source>Page %1 of %2: %3</source>
        <translation>Seite %1 von %2: %3</translation>
    </message>
</context>
<context>
    <name>cw::RunPanel</name>
    <message>
        <source>Rolling back: %1</source>
        <translation>Wird zurückgerollt: %1</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation>Schritt %1 von %2: %3</translation>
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
        <source>Nothing was changed, because the system is no longer as the plan expects.</source>
        <translation>Es wurde nichts geändert, weil das System nicht mehr so ist, wie der Plan es erwartet.</translation>
    </message>
    <message>
        <source>The run could not start, and nothing was changed.</source>
        <translation>Der Vorgang konnte nicht starten, und es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Programs are using the GPU, or files that would be removed or replaced.</source>
        <translation>Programme verwenden die GPU oder Dateien, die entfernt oder ersetzt würden.</translation>
    </message>
    <message>
        <source>The full log is %1.</source>
        <translation>Das vollständige Protokoll steht in %1.</translation>
    </message>
    <message>
        <source>Nothing was changed. Wait for those programs to finish, or continue anyway (--force).</source>
        <translation>Es wurde nichts geändert. Warten Sie, bis diese Programme beendet sind, oder fahren Sie trotzdem fort (--force).</translation>
    </message>
    <message>
        <source>Fix the cause and try again. The full log is %1.</source>
        <translation>Beheben Sie die Ursache und versuchen Sie es erneut. Das vollständige Protokoll steht in %1.</translation>
    </message>
    <message>
        <source>Fix that, then start again to get a new plan.</source>
        <translation>Beheben Sie das und beginnen Sie dann von vorn, um einen neuen Plan zu erhalten.</translation>
    </message>
    <message>
        <source>The undo stopped before it finished. Its backups are kept.</source>
        <translation>Die Rücknahme wurde vorzeitig beendet. Ihre Sicherungen bleiben erhalten.</translation>
    </message>
    <message>
        <source>Fix the cause, then undo again. The full log is %1.</source>
        <translation>Beheben Sie die Ursache und nehmen Sie die Änderung dann erneut zurück. Das vollständige Protokoll steht in %1.</translation>
    </message>
    <message>
        <source>The run finished, but a step that cannot be undone failed.</source>
        <translation>Der Vorgang ist beendet, aber ein nicht umkehrbarer Schritt ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Fix the cause, then uninstall what is left.</source>
        <translation>Beheben Sie die Ursache und deinstallieren Sie dann den Rest.</translation>
    </message>
    <message>
        <source>The run stopped before it finished.</source>
        <translation>Der Vorgang wurde vorzeitig beendet.</translation>
    </message>
    <message>
        <source>Fix the cause, then start the wizard again, or run: %1
To abandon the run and leave things as they are, delete %2.</source>
        <translation>Beheben Sie die Ursache und starten Sie dann den Assistenten erneut, oder führen Sie aus: %1
Um den Vorgang aufzugeben und alles so zu lassen, wie es ist, löschen Sie %2.</translation>
    </message>
    <message>
        <source>Docker has to be restarted, which stops these containers.</source>
        <translation>Docker muss neu gestartet werden, wodurch diese Container beendet werden.</translation>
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
        <translation>Dieser Rechner</translation>
    </message>
    <message>
        <source>Looking at this machine…</source>
        <translation>Dieser Rechner wird untersucht…</translation>
    </message>
    <message>
        <source>No NVIDIA GPU found</source>
        <translation>Keine NVIDIA-GPU gefunden</translation>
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
        <translation>In &amp;meine Shell eintragen</translation>
    </message>
    <message>
        <source>Copy Python&apos;s &amp;path</source>
        <translation>&amp;Python-Pfad kopieren</translation>
    </message>
    <message>
        <source>Lines for the shell</source>
        <translation>Zeilen für die Shell</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Open a &amp;terminal there</source>
        <translation>Dort ein &amp;Terminal öffnen</translation>
    </message>
    <message>
        <source>Every new terminal then starts with it. You see the change first.</source>
        <translation>Jedes neue Terminal startet dann damit. Sie sehen die Änderung vorher.</translation>
    </message>
    <message>
        <source>Or type these &amp;lines yourself</source>
        <translation>Oder diese Ze&amp;ilen selbst eingeben</translation>
    </message>
    <message>
        <source>Start using it</source>
        <translation>Loslegen</translation>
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
        <translation>Was &amp;geprüft wurde</translation>
    </message>
    <message>
        <source>Testing the GPU. This takes up to half a minute…</source>
        <translation>Die GPU wird getestet. Das dauert bis zu einer halben Minute…</translation>
    </message>
    <message>
        <source>Every new terminal now starts with it.</source>
        <translation>Jedes neue Terminal startet jetzt damit.</translation>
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
        <translation>Auch nvcc, für Erweiterungen</translation>
    </message>
    <message>
        <source>What the project asks for</source>
        <translation>Was das Projekt verlangt</translation>
    </message>
    <message>
        <source>What you will get</source>
        <translation>Was Sie bekommen</translation>
    </message>
    <message>
        <source>Use &amp;the nearest versions</source>
        <translation>&amp;Nächste Versionen nehmen</translation>
    </message>
    <message>
        <source>Choose the versions myself</source>
        <translation>Versionen selbst wählen</translation>
    </message>
    <message>
        <source>Choose something else</source>
        <translation>Etwas anderes wählen</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Weiter</translation>
    </message>
    <message>
        <source>&amp;Accept and continue</source>
        <translation>Akzeptieren und &amp;weiter</translation>
    </message>
    <message>
        <source>The nearest versions that fit</source>
        <translation>Die nächsten passenden Versionen</translation>
    </message>
    <message>
        <source>Also for Docker and Podman</source>
        <translation>Auch für Docker und Podman</translation>
    </message>
</context>
<context>
    <name>cw::WatchCard</name>
    <message>
        <source>Tell me when an update needs a restart or a repair</source>
        <translation>Melden, wenn ein Update einen Neustart oder eine Reparatur erfordert</translation>
    </message>
    <message>
        <source>Keep unattended upgrades off the driver</source>
        <translation>Den Treiber von automatischen Updates ausnehmen</translation>
    </message>
    <message>
        <source>Its security fixes then come only when you update it yourself.</source>
        <translation>Sicherheitsupdates erhält er dann nur, wenn Sie ihn selbst aktualisieren.</translation>
    </message>
    <message>
        <source>Keep it working</source>
        <translation>Damit es weiter läuft</translation>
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
        <translation>Was möchten Sie ausführen?</translation>
    </message>
    <message>
        <source>Or an application:</source>
        <translation>Oder eine Anwendung:</translation>
    </message>
    <message>
        <source>You see every command before it runs. Nothing changes until you press Run.</source>
        <translation>Sie sehen jeden Befehl, bevor er läuft. Nichts ändert sich, bis Sie „Ausführen“ drücken.</translation>
    </message>
    <message>
        <source>Choose its folder, or drop it here</source>
        <translation>Ordner wählen oder hier ablegen</translation>
    </message>
    <message>
        <source>nvcc, the libraries and cuDNN</source>
        <translation>nvcc, die Bibliotheken und cuDNN</translation>
    </message>
    <message>
        <source>A specific &amp;version</source>
        <translation>Bestimmte &amp;Version</translation>
    </message>
    <message>
        <source>You pick CUDA and cuDNN</source>
        <translation>Sie wählen CUDA und cuDNN</translation>
    </message>
    <message>
        <source>In its own environment</source>
        <translation>In einer eigenen Umgebung</translation>
    </message>
    <message>
        <source>C&amp;ontainers</source>
        <translation>C&amp;ontainer</translation>
    </message>
    <message>
        <source>The GPU in Docker and Podman</source>
        <translation>Die GPU in Docker und Podman</translation>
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
        <translation>Sprache</translation>
    </message>
</context>
</TS>
