// Compiles the package whenever npm installs it from source.
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');

const root = path.resolve(__dirname, '..');
const npm = (...args) =>
  execFileSync(
    process.execPath,
    [process.env.npm_execpath, '--global=false', '--prefix=.', ...args],
    { cwd: root, stdio: ['ignore', 2, 2] },
  );
const prefix = process.env.npm_config_global_prefix;

// In a global install from git, npm's inner install inherits --global (npm/cli#8440). It then
// installs nothing into its temporary clone, and links that clone to where the package should go.
const bareClone = !fs.existsSync(path.join(root, 'node_modules/typescript'));
if (bareClone) npm('ci', '--include=dev', '--ignore-scripts');
npm('run', '--silent', 'build');

if (bareClone && prefix && path.basename(root).startsWith('git-clone')) {
  const target = path.join(
    prefix,
    process.platform === 'win32' ? '' : 'lib',
    'node_modules/maze-tui',
  );
  const isLink = fs.lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink();
  if (isLink && fs.realpathSync(target) === fs.realpathSync(root)) {
    fs.unlinkSync(target);
    fs.mkdirSync(target);
  }
}
