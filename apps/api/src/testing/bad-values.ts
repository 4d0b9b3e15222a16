const DEEP = 'deeply nested';
const DEPTH = 20_000;

const TEXTS = ['a\0b', 'a\ud800b', 'ক'.repeat(20_000), '', '\\%_\'"{$&', '__proto__'];
const NUMBERS = [-1, 0, 0.5, 2 ** 31, 1e308];
const WRONG_TYPES = [null, true, 7, 'seven', [], [null], {}, { toString: 1 }, DEEP];

/** Values that keep the type, and so get past the schema, and one that does not. */
function badValuesFor(value, pick) {
  const wrong = pick(WRONG_TYPES);
  if (typeof value === 'number') return [...NUMBERS, ...wrong];
  if (Array.isArray(value))
    return [[], [...value, ...value], Array(3_000).fill(value[0]), ...wrong];
  if (typeof value !== 'string') return [...wrong, { ...value, 'a\0\ud800': 'a' }];
  if (/^[\da-f-]{36}$/.test(value))
    return [...pick([value.toUpperCase(), `urn:uuid:${value}`]), ...wrong];
  const ofSameShape = /\d/.test(value)
    ? [value.replace(/\d/g, '9'), value.replace(/\d{1,4}/, '0000')]
    : [];
  return [`${value}\0\ud800`, ...pick(TEXTS), ...ofSameShape, ...wrong];
}

/** Copies of `value`, each with one part spoilt, as `[path, copy]`. */
export function* spoil(value, pick, path = '') {
  if (path) for (const bad of badValuesFor(value, pick)) yield [`${path} = ${brief(bad)}`, bad];
  if (value === null || typeof value !== 'object' || value instanceof Blob) return;
  for (const [key, child] of Object.entries(value)) {
    for (const [label, bad] of spoil(child, pick, `${path}/${key}`)) {
      yield [label, Object.assign(Array.isArray(value) ? [] : {}, value, { [key]: bad })];
    }
  }
}

const brief = (value) => JSON.stringify(value).slice(0, 50);

/** A plausible value for a schema, so that fields which a valid request leaves out are tried too. */
export function exampleOf(schema) {
  if (schema.enum) return schema.enum[0];
  if (schema.anyOf) return exampleOf(schema.anyOf[0]);
  const formats = {
    uuid: '00000000-0000-4000-8000-000000000000',
    'date-time': '2030-01-01T10:00:00Z',
  };
  const examples = {
    object: () =>
      Object.fromEntries(
        Object.entries(schema.properties ?? {}).map(([name, field]) => [name, exampleOf(field)]),
      ),
    array: () => [exampleOf(schema.items)],
    integer: () => 1,
    number: () => 1,
    boolean: () => true,
  };
  return examples[[schema.type].flat()[0]]?.() ?? formats[schema.format] ?? 'text';
}

/** `JSON.stringify` itself overflows on a value this deep. */
export function toJson(value) {
  return JSON.stringify(value).replace(`"${DEEP}"`, '['.repeat(DEPTH) + ']'.repeat(DEPTH));
}

export const toText = (value) => (typeof value === 'string' ? value : toJson(value));

/** A lone surrogate goes as the three bytes that UTF-8 forbids. */
export function toUrlPart(value) {
  return toText(value).split('\ud800').map(encodeURIComponent).join('%ED%A0%80');
}

export function toUrlEncoded(fields) {
  return Object.entries(fields ?? {})
    .flatMap(([name, value]) =>
      [value].flat().map((one) => `${toUrlPart(name)}=${toUrlPart(one ?? '')}`),
    )
    .join('&');
}
