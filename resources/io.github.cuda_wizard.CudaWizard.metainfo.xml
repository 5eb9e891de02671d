<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>io.github.cuda_wizard.CudaWizard</id>
  <name>CUDA Wizard</name>
  <summary>Install and check the CUDA Toolkit and cuDNN</summary>
  <developer_name>CUDA Wizard contributors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      CUDA Wizard picks the versions that fit your GPU, shows every command before it runs, and rolls back when one
      fails. It proves the result with a convolution on the GPU, and uninstalls what it installed.
    </p>
    <p>It is not made or endorsed by NVIDIA.</p>
  </description>
  <launchable type="desktop-id">io.github.cuda_wizard.CudaWizard.desktop</launchable>
  <provides>
    <binary>cuda-wizard</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
