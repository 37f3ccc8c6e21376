import type { Configuration } from 'electron-builder';
import manifest from '../../package.json';

export const EXECUTABLE = 'spare-seat-desktop';

export const builderConfig: Configuration = {
  appId: 'app.spare-seat',
  artifactName: '${name}-${version}-${os}-${arch}.${ext}',
  directories: { output: 'dist', buildResources: 'resources/icons' },
  // The same list as the npm tarball's. The build has bundled the libraries.
  files: [...manifest.files, 'LICENSE', '!node_modules'],
  beforeBuild: () => false,
  npmRebuild: false,
  electronLanguages: ['en-US', 'en-GB', 'en', 'en_GB'],
  publish: null,
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    enableEmbeddedAsarIntegrityValidation: true,
    onlyLoadAppFromAsar: true,
    grantFileProtocolExtraPrivileges: false,
    // Changing a fuse breaks the signature without which Apple silicon runs nothing.
    resetAdHocDarwinSignature: true,
  },
  // The .deb is made from this target's folder by deb.ts.
  linux: { target: 'tar.gz', executableName: EXECUTABLE, category: 'Game' },
  win: { target: 'nsis', icon: 'resources/icons/icon.png' },
  nsis: { oneClick: false, allowToChangeInstallationDirectory: true },
  mac: {
    target: { target: 'dmg', arch: ['arm64', 'x64'] },
    minimumSystemVersion: '13.0',
    icon: 'resources/icons/icon.png',
    category: 'public.app-category.card-games',
    extendInfo: { NSLocalNetworkUsageDescription: 'Guests join a party table from phones on your network.' },
  },
};
