// Starting `yaml` takes longer than reading most files, and only `require` can put that off without an `await`.
let library

module.exports = () => (library ??= require('yaml'))
