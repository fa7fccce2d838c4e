export const id = 140;
export const ids = [140];
export const modules = {

/***/ 4140:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseSettingsFile: () => (/* binding */ parseSettingsFile)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);
/* harmony import */ var _generated_validators_cjs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2899);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7700);
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5240);




const MAX_CHARS = 256_000;
const MAX_ERRORS = 5;
function parseSettingsFile(text, path) {
    if (text.length > MAX_CHARS)
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Problem */ .A(`${path} is over the limit of 256 kB. Move long instructions to rule files.`);
    if (/[\0\ufffd]/.test(text))
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Problem */ .A(`${path} is not UTF-8 text. Save it as UTF-8.`);
    const lineCounter = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .LineCounter */ .HN();
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(text, { lineCounter, prettyErrors: false, merge: true });
    const at = (offset) => `${path}, line ${lineCounter.linePos(offset).line}`;
    const [syntax] = [...document.errors, ...document.warnings];
    const invalid = (place, cause) => new _support_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Problem */ .A(`${place}: this is not valid YAML (${cause}). Indent with spaces, and quote a value that starts with *, ! or @.`);
    if (syntax)
        throw invalid(at(syntax.pos[0]), syntax.message);
    let written;
    try {
        written = document.toJS() ?? {};
    }
    catch (error) {
        // An unquoted glob such as *.snap reads as an alias that was never defined.
        const alias = /: (\S+)$/.exec((0,_support_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .b)(error))?.[1] ?? '';
        throw invalid(at(Math.max(0, text.indexOf(`*${alias}`))), (0,_support_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .b)(error));
    }
    const config = asMeant(written, _generated_validators_cjs__WEBPACK_IMPORTED_MODULE_1__/* .validateConfig */ .$r.schema);
    if ((0,_generated_validators_cjs__WEBPACK_IMPORTED_MODULE_1__/* .validateConfig */ .$r)(config))
        return config;
    const errors = (_generated_validators_cjs__WEBPACK_IMPORTED_MODULE_1__/* .validateConfig */ .$r.errors ?? []).slice(0, MAX_ERRORS).map((error) => {
        const { keys, problem } = explain(error);
        return `${at(offsetOf(document, keys))}: ${problem}.`;
    });
    throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Problem */ .A(errors.join(' '));
}
/** Reads a value as the schema wants it where there is no doubt: quoted numbers, letter case, keys left empty. */
function asMeant(value, schema) {
    if (!schema || value === null)
        return value;
    if (Array.isArray(value))
        return value.filter((item) => item !== null).map((item) => asMeant(item, schema.items));
    if (typeof value === 'object') {
        const known = new Map(Object.entries(schema.properties ?? {}));
        const entries = Object.entries(value).filter(([key, item]) => item !== null || !known.has(key));
        return Object.fromEntries(entries.map(([key, item]) => [key, asMeant(item, known.get(key))]));
    }
    if (typeof value === 'number' && [schema.type].flat().includes('string'))
        return String(value);
    if (typeof value !== 'string')
        return value;
    const word = value.trim().toLowerCase();
    if (schema.enum?.includes(word))
        return word;
    if (schema.type === 'boolean' && /^(true|yes|on|false|no|off)$/.test(word))
        return /^(true|yes|on)$/.test(word);
    return (schema.type === 'integer' || schema.type === 'number') && /^-?\d+(\.\d+)?$/.test(word) ? Number(word) : value;
}
function explain({ keyword, instancePath, params, parentSchema, data }) {
    const keys = instancePath
        .split('/')
        .slice(1)
        .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
    const schema = (parentSchema ?? {});
    const name = keys.join('.').replace(/\.(\d+)/g, '[$1]') || 'the file';
    if (keyword === 'additionalProperties') {
        const key = String(params.additionalProperty);
        const allowed = Object.keys(schema.properties ?? {}).join(', ');
        return { keys: [...keys, key], problem: `${key} is not a key of ${name}. The keys are ${allowed}` };
    }
    if (keyword === 'required')
        return { keys, problem: `${name} needs the key ${String(params.missingProperty)}` };
    return { keys, problem: `${name} is ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(JSON.stringify(data), 60)}, but it must be ${allowedBy(schema)}` };
}
function allowedBy({ type, enum: choices, minimum = 0, maximum = 0 }) {
    if (choices)
        return `one of ${choices.join(', ')}`;
    const words = {
        integer: `a whole number from ${minimum} to ${maximum}`,
        number: 'a number above 0',
        boolean: 'true or false',
        array: 'a list',
        object: 'keys with values',
        string: 'a text',
        null: 'empty',
    };
    return [type ?? []]
        .flat()
        .map((each) => words[each])
        .join(' or ');
}
/** Where a key, or an item of a list, is written. */
function offsetOf(document, keys) {
    if (keys.length === 0)
        return document.contents?.range?.[0] ?? 0;
    const parent = document.getIn(keys.slice(0, -1), true);
    const node = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(parent)
        ? parent.items.find(({ key }) => (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(key) && String(key.value) === keys.at(-1))?.key
        : document.getIn(keys, true);
    return ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isNode */ .Ll)(node) ? node.range?.[0] : undefined) ?? offsetOf(document, keys.slice(0, -1));
}


/***/ })

};
