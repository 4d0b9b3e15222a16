import { type FieldError, invalidFields } from './refusal.ts';

/** What a rule returns in place of a value that it cannot accept. */
export class Invalid {
  constructor(
    readonly message: string,
    /** Where inside the field the fault is, for a field that holds an object. */
    readonly path?: string,
  ) {}
}

/** For each field, a function that gives the value as it should be stored, or says what is wrong. */
export type Rules<Fields> = {
  [Name in keyof Fields]?: (value: Exclude<Fields[Name], undefined>) => Fields[Name] | Invalid;
};

/** Applies each rule to its field. Absent fields stay absent, so this serves a PATCH as well. */
export function checkFields<Fields extends object>(
  input: Fields,
  rules: Rules<NoInfer<Fields>>,
): { values: Fields; errors: FieldError[] } {
  const values = { ...input };
  const errors: FieldError[] = [];
  for (const name of Object.keys(input) as (keyof Fields & string)[]) {
    const rule = rules[name];
    if (!rule || input[name] === undefined) continue;
    const result = rule(input[name] as Exclude<Fields[typeof name], undefined>);
    if (result instanceof Invalid) {
      const field = result.path ? `${name}.${result.path}` : name;
      errors.push({ field, message: result.message });
    } else {
      values[name] = result as Fields[typeof name];
    }
  }
  return { values, errors };
}

/** The values of a check, or one refusal that names every bad field. */
export function valuesOrRefuse<Fields>(check: { values: Fields; errors: FieldError[] }): Fields {
  if (check.errors.length > 0) throw invalidFields(check.errors);
  return check.values;
}

/** Makes a text rule accept nothing: blank becomes `null`, never an empty string. */
export function optional<Value>(
  rule: (text: string) => Value | Invalid,
): (text: string | null) => Value | null | Invalid {
  return (text) => (text === null || isBlank(text) ? null : rule(text));
}

/** True when nothing would show: joiners and direction marks alone are not a name. */
export function isBlank(text: string): boolean {
  return !/[^\s\p{Cc}\p{Cf}]/u.test(text);
}

/** The value at a dotted path, such as `invitation_messages.bn.family`. */
export function valueAt(fields: object, path: string): unknown {
  return path
    .split('.')
    .reduce<unknown>((within, name) => (within as Record<string, unknown>)?.[name], fields);
}

/** A copy with another value at a dotted path. */
export function withValue<Fields extends object>(
  fields: Fields,
  path: string,
  value: unknown,
): Fields {
  const [name = '', ...rest] = path.split('.');
  if (rest.length === 0) return { ...fields, [name]: value };
  return { ...fields, [name]: withValue(valueAt(fields, name) ?? {}, rest.join('.'), value) };
}
