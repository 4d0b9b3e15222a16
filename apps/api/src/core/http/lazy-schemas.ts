import { TypeBoxValidatorCompiler } from '@fastify/type-provider-typebox';
import buildSerializer, { type Schema } from 'fast-json-stringify';
import type { FastifySchemaCompiler, FastifySerializerCompiler } from 'fastify';
import type { TSchema } from 'typebox';

// Compiling every route's schemas would be most of the time to start, so each waits for its first use.

export const lazyValidator: FastifySchemaCompiler<TSchema> = (route) => {
  let validate: ReturnType<typeof TypeBoxValidatorCompiler> | undefined;
  return (value: unknown) => {
    validate ??= TypeBoxValidatorCompiler(route);
    return validate(value);
  };
};

export const lazySerializer: FastifySerializerCompiler<Schema> = ({ schema }) => {
  let serialize: ((body: unknown) => string) | undefined;
  return (body: unknown) => {
    serialize ??= buildSerializer(schema);
    return serialize(body);
  };
};
