// Compiles the package whenever npm or pnpm installs it from source.
const { execSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { scripts } = require('../package.json');

const root = path.resolve(__dirname, '..');
const run = (command, cwd) => execSync(command, { cwd, stdio: ['ignore', 2, 2] });
const install = (flag, cwd) =>
  run(`npm ci ${flag} --ignore-scripts --no-audit --no-fund --global=false --prefix=.`, cwd);

/**
 * In a global install from git, npm's inner install inherits --global (npm/cli#8440). It replaces
 * the package's folder, and the dependencies in it, with a link to the temporary clone.
 */
function restoreGlobalFolder(prefix) {
  const lib = process.platform === 'win32' ? prefix : path.join(prefix, 'lib');
  const target = path.join(lib, 'node_modules/maze-tui');
  const isLink = fs.lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink();
  if (!isLink || !fs.existsSync(target) || fs.realpathSync(target) !== fs.realpathSync(root))
    return;
  fs.unlinkSync(target);
  fs.mkdirSync(target);
  const files = ['package.json', 'package-lock.json'];
  for (const name of files) fs.copyFileSync(path.join(root, name), path.join(target, name));
  install('--omit=dev', target);
  for (const name of files) fs.rmSync(path.join(target, name));
}

// A global install runs this script without having installed anything into the source folder.
if (!fs.existsSync(path.join(root, 'node_modules/typescript'))) install('--include=dev', root);
run(scripts.build, root);

const prefix = process.env.npm_config_global_prefix;
if (prefix && path.basename(root).startsWith('git-clone')) restoreGlobalFolder(prefix);
