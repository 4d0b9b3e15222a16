import { ADMIN_REQUESTS } from './admin-requests.ts';

/** Joins the OpenAPI document to the catalogue, and names what only one of them has. */
export async function listAdminRequests({ anyone }) {
  const { paths } = (await anyone.get('/api/openapi.json')).body;
  const routes = new Map(
    Object.entries(paths)
      .filter(([path]) => path.startsWith('/api/admin/'))
      .flatMap(([path, methods]) =>
        Object.entries(methods).map(([method, { operationId }]) => [operationId, { method, path }]),
      ),
  );
  const requests = Object.entries(ADMIN_REQUESTS).flatMap(([name, entries]) =>
    [entries].flat().map((entry) => ({ name, route: routes.get(name), ...entry })),
  );
  return {
    requests: requests.filter(({ route }) => route),
    withoutRoute: requests.filter(({ route }) => !route).map(({ name }) => name),
    withoutRequest: [...routes.keys()].filter((name) => !ADMIN_REQUESTS[name]),
  };
}

/** The options for a caller's `request`, and the names of the ids that went into them. */
export function fillRequest({ route, parts }, ids) {
  const used = new Set();
  function take(name) {
    if (!ids[name]) throw new Error(`${route.path} needs a ${name}, which the fixture lacks`);
    used.add(name);
    return ids[name];
  }
  const url = route.path.replace(/{(\w+)}/g, (_, name) => take(name));
  const { query, body } = parts(new Proxy(ids, { get: (_, name) => take(name) }));
  return { options: { method: route.method, url, query, payload: body }, used: [...used] };
}
