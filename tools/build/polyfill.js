// The build imports this file in place of the package. Importing CommonJS directly copies each property of its export,
// and reading a property of `browser` sets up that whole API, which delays every script by several milliseconds.
export default require('webextension-polyfill/dist/browser-polyfill.js');
