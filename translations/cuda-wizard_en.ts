<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>cw</name>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n more</numerusform>
            <numerusform>%n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n such copies.</source>
        <translation>
            <numerusform>There is %n such copy.</numerusform>
            <numerusform>There are %n such copies.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) of input</source>
        <translation>
            <numerusform>%n line of input</numerusform>
            <numerusform>%n lines of input</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deletes %n installed file(s) from: %1</source>
        <translation>
            <numerusform>Deletes %n installed file from: %1</numerusform>
            <numerusform>Deletes %n installed files from: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n action(s)</source>
        <translation>
            <numerusform>%1 of %n action</numerusform>
            <numerusform>%1 of %n actions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>damaged: %n file(s) missing or broken</source>
        <translation>
            <numerusform>damaged: %n file missing or broken</numerusform>
            <numerusform>damaged: %n files missing or broken</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All %n convolution(s) agree with the CPU&apos;s results.</source>
        <translation>
            <numerusform>%n convolution agrees with the CPU&apos;s result.</numerusform>
            <numerusform>All %n convolutions agree with the CPU&apos;s results.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) that were added or changed will be kept in %1: %2</source>
        <translation>
            <numerusform>%n file that was added or changed will be kept in %1: %2</numerusform>
            <numerusform>%n files that were added or changed will be kept in %1: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n convolution(s) were skipped because time ran out.</source>
        <translation>
            <numerusform>%n convolution was skipped because time ran out.</numerusform>
            <numerusform>%n convolutions were skipped because time ran out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more test(s) failed.</source>
        <translation>
            <numerusform>%n more test failed.</numerusform>
            <numerusform>%n more tests failed.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cw::HardwarePage</name>
    <message numerus="yes">
        <source>The wizard has found %n problem(s).</source>
        <translation>
            <numerusform>The wizard has found %n problem.</numerusform>
            <numerusform>The wizard has found %n problems.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cw::OperationCard</name>
    <message numerus="yes">
        <source>%n more command(s) for backups and checks, and how each is undone</source>
        <translation>
            <numerusform>%n more command for backups and checks, and how each is undone</numerusform>
            <numerusform>%n more commands for backups and checks, and how each is undone</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cw::PlanSummary</name>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n more</numerusform>
            <numerusform>%n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Installs %n package(s).</source>
        <translation>
            <numerusform>Installs %n package.</numerusform>
            <numerusform>Installs %n packages.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changes the version of %n package(s).</source>
        <translation>
            <numerusform>Changes the version of %n package.</numerusform>
            <numerusform>Changes the version of %n packages.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removes %n package(s).</source>
        <translation>
            <numerusform>Removes %n package.</numerusform>
            <numerusform>Removes %n packages.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Takes about %n minute(s).</source>
        <translation>
            <numerusform>Takes about %n minute.</numerusform>
            <numerusform>Takes about %n minutes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changes %n settings file(s) in /etc.</source>
        <translation>
            <numerusform>Changes %n settings file in /etc.</numerusform>
            <numerusform>Changes %n settings files in /etc.</numerusform>
        </translation>
    </message>
</context>
</TS>
