// Lets jest import a .txt file as its content, as the build does.
module.exports = { process: (text) => ({ code: `module.exports = ${JSON.stringify(text)};` }) };
