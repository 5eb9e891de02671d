#pragma once

#include "core/machine/diagnostics/diagnostics.h"

// Their forms for fields.h. Saved machines hold these names.

namespace cw {

// clang-format off
void eachField(Line& it, auto field) { field("file", it.file); field("line", it.number); field("text", it.text); }
void eachField(Nvcc& it, auto field) { field("path", it.path); field("home", it.home); }
void eachField(GpuMemory& it, auto field) { field("gpu", it.gpu); field("free", it.free); field("total", it.total); }
void eachField(AptSource& it, auto field)
{
    field("uri", it.uri); field("suite", it.suite); field("signed_by", it.signedBy); field("at", it.line);
    field("components", it.components);
}
void eachField(HardwareDiagnostics& it, auto field)
{
    field("pci_list", it.hasPciList); field("without_window", it.withoutWindow); field("screen_gpu", it.screenGpu);
    field("xorg_drivers", it.xorgDrivers); field("nvswitch", it.hasNvSwitch);
    field("fabric_manager", it.hasFabricManager); field("switchers", it.switchers);
}
void eachField(Kernel& it, auto field)
{
    field("release", it.release); field("listed", it.isListed); field("module", it.module);
    field("module_version", it.moduleVersion); field("signed", it.isSigned); field("headers", it.hasHeaders);
    field("gcc", it.gcc); field("build_error", it.buildError);
}
void eachField(KernelDiagnostics& it, auto field)
{
    field("kernels", it.kernels); field("settings", it.settings); field("stale_dkms", it.staleDkms); field("cc", it.cc);
    field("enforces_signatures", it.enforcesSignatures); field("certificate", it.certificate);
    field("enrolled", it.isEnrolled); field("uvm_node", it.hasUvmNode); field("makes_nodes", it.canMakeNodes);
    field("suspends", it.suspends); field("gsp_firmware", it.hasGspFirmware); field("hmm", it.usesHmm);
    field("log", it.log);
}
void eachField(Library& it, auto field)
{
    field("name", it.name); field("real", it.real); field("link", it.isLink); field("version", it.version);
    field("soname", it.soname); field("size", it.size);
}
void eachField(LibraryFolder& it, auto field)
{
    field("path", it.path); field("aliases", it.aliases); field("libraries", it.libraries); field("conda", it.isCondas);
}
void eachField(LoaderDiagnostics& it, auto field)
{
    field("folders", it.folders); field("configured", it.configured); field("cache", it.cache);
    field("defaults", it.defaults);
}
void eachField(Assignment& it, auto field)
{
    field("at", it.line); field("variable", it.variable); field("adds", it.adds); field("without", it.without);
}
void eachField(Session& it, auto field)
{
    field("login", it.isLogin); field("variables", it.variables); field("nvccs", it.nvccs);
    field("scheduled", it.isScheduled);
}
void eachField(ShellDiagnostics& it, auto field)
{
    field("shells", it.shells); field("assignments", it.assignments); field("nvccs", it.nvccs);
}
void eachField(ToolkitDiagnostics& it, auto field)
{
    field("home", it.home); field("gcc_limit", it.gccLimit); field("compiler_chosen", it.isCompilerChosen);
    field("plain_math", it.plainMath); field("libdevice", it.hasLibdevice); field("uninstaller", it.uninstaller);
    field("accepts_any_compiler", it.acceptsAnyCompiler);
}
void eachField(PythonDiagnostics& it, auto field)
{
    field("folder", it.folder); field("wheels", it.wheels); field("conda_packages", it.condaPackages);
    field("library_folders", it.libraryFolders); field("rpath", it.hasRpath); field("activation", it.activation);
    field("libdevice", it.hasLibdevice); field("library_links", it.hasLibraryLinks);
}
void eachField(PackageName& it, auto field)
{
    field("name", it.name); field("version", it.version); field("conda", it.isCondas); field("for_gpu", it.isForGpu);
    field("required_by", it.requiredBy);
}
void eachField(LibraryNeed& it, auto field)
{
    field("names", it.names); field("binary", it.binary); field("only_named", it.isOnlyNamed);
    field("out_of_reach", it.outOfReach); field("companions", it.companions); field("other_majors", it.otherMajors);
}
void eachField(PackageDiagnostics& it, auto field)
{
    field("package", it.package); field("cuda", it.cuda); field("needs", it.needs); field("lost", it.lostLibraries);
    field("executable_stacks", it.executableStacks); field("searched_folder", it.searchedFolder);
    field("extends_torch", it.extendsTorch); field("finds_wheels", it.findsWheels);
}
void eachField(SharedFiles& it, auto field)
{
    field("packages", it.packages); field("paths", it.paths); field("on_disk", it.onDisk);
}
void eachField(EnvironmentDiagnostics& it, auto field)
{
    field("home", it.home); field("folders", it.folders); field("python", it.python); field("aside", it.isAside);
    field("examined", it.wasExamined); field("pip", it.hasPip); field("nvidia_wheels", it.nvidiaWheels);
    field("activation", it.activation); field("packages", it.packages); field("shared", it.shared);
}
void eachField(PackagingDiagnostics& it, auto field)
{
    field("packages", it.packages); field("unfinished", it.unfinished); field("runfile_driver", it.hasRunfileDriver);
    field("sources", it.sources); field("sequoia", it.hasSequoia); field("lock_holder", it.lockHolder);
    field("interrupted", it.wasInterrupted); field("proxy_variables", it.proxyVariables);
    field("manager_has_proxy", it.managerHasProxy); field("transitional", it.transitional);
}
void eachField(TemporaryFolder& it, auto field)
{
    field("path", it.path); field("free_space", it.freeSpace); field("noexec", it.noexec);
}
void eachField(Trial& it, auto field)
{
    field("code", it.code); field("failure", it.failure); field("cuda", it.cuda); field("memory", it.memory);
}
void eachField(DamagedInstall& it, auto field)
{
    field("title", it.title); field("home", it.home); field("files", it.files);
}
void eachField(Diagnostics& it, auto field)
{
    field("hardware", it.hardware); field("kernel", it.kernel); field("loader", it.loader); field("shell", it.shell);
    field("toolkits", it.toolkits); field("pythons", it.pythons); field("packaging", it.packaging);
    field("temporary", it.temporary); field("trial", it.trial); field("damaged", it.damaged);
    field("environments", it.environments);
}
// clang-format on

} // namespace cw
