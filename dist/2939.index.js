export const id = 2939;
export const ids = [2939];
export const modules = {

/***/ 92939:
/***/ (function (module) {

module.exports = /*#__PURE__*/JSON.parse('{"nested":{"google":{"nested":{"protobuf":{"nested":{"SourceContext":{"fields":{"fileName":{"type":"string","id":1,"protoName":"file_name"}}}}}}}}}');

/***/ })

};
