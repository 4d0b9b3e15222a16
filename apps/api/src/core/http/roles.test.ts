import { ROLES } from '@dawat/domain';
import { expect, test } from 'vitest';
import { fillRequest, listAdminRequests } from '../../testing/admin-routes.ts';
import { watchTables } from '../../testing/tables.ts';
import { startWithTwoFamilies } from '../../testing/two-families.ts';

const OWNERS_TABLES = ['wedding', 'admin_user', 'role_grant', 'access_link', 'session'];

test('every admin route keeps every role within its reach', { timeout: 180_000 }, async () => {
  const wedding = await startWithTwoFamilies();
  const { requests, withoutRequest, withoutRoute } = await listAdminRequests(wedding);
  expect.soft(withoutRequest, 'routes to add to testing/admin-requests.ts').toEqual([]);
  expect.soft(withoutRoute, 'requests whose route is gone').toEqual([]);

  const undoChanges = await watchTables(wedding.db);
  const faults = [];
  let shownToOwner = '';
  for (const request of requests) {
    for (const role of ROLES) {
      const reach = reachOf(role, wedding);
      const attempts = attemptsAt(request, reach);
      for (const attempt of attempts) {
        const { options } = fillRequest(request, attempt.ids);
        const { status, body, headers, bytes } = await wedding.callers[role].request(options);
        const shown = `${JSON.stringify(headers)}${bytes}`.toLowerCase();
        // A role that is refused every time needs one look at the tables, after its last attempt.
        const isDue = request.roles.includes(role) || attempt === attempts.at(-1);
        const outcome = { status, body, shown, changes: isDue ? await undoChanges() : [] };
        if (role === 'owner') shownToOwner += shown;
        const found = [
          ...wrongAnswers(request, role, attempt, outcome),
          ...trespasses(request, reach, JSON.stringify(options), outcome),
        ];
        faults.push(
          ...found.map((fault) => `${request.name}, ${role}, ${attempt.label}: ${fault}`),
        );
      }
    }
  }
  expect(faults).toEqual([]);

  // The search would find nothing, too, if the marks were never planted.
  const { ours, neighbours, theirs, elsewhere } = wedding;
  const words = [...neighbours.marks, ...theirs.marks, ...elsewhere, 'ownersmark'].filter((mark) =>
    mark.endsWith('mark'),
  );
  const planted = [...words, ...ours.contacts];
  expect(foundIn(shownToOwner, planted)).toEqual(planted);
});

function reachOf(role, { ours, neighbours, theirs, elsewhere }) {
  const shares = { ours, neighbours, theirs };
  const outside = {
    owner: [],
    co_host: ['theirs'],
    inviter: ['neighbours', 'theirs'],
    door: ['theirs'],
  }[role];
  const marks = [
    ...outside.flatMap((name) => shares[name].marks),
    ...(role === 'co_host' || role === 'door' ? elsewhere : []),
  ];
  const contacts = role === 'door' ? Object.values(shares).flatMap(({ contacts }) => contacts) : [];
  return {
    shares,
    outside,
    marks,
    secrets: [...marks, ...contacts, ...(role === 'owner' ? [] : ['ownersmark'])],
    closedTables: role === 'owner' ? [] : OWNERS_TABLES,
  };
}

/** The request with ids from inside, with all from outside, and with each alone from outside. */
function attemptsAt(request, { shares, outside }) {
  const { ids } = shares.ours;
  const { used } = fillRequest(request, ids);
  const swapping = (share, names) => ({
    label: `${names.join(' and ')} of ${share}`,
    swapped: names,
    ids: { ...ids, ...Object.fromEntries(names.map((name) => [name, shares[share].ids[name]])) },
  });
  const fromOutside = outside.flatMap((share) => {
    const names = used.filter((name) => shares[share].ids[name] !== ids[name]);
    const choices = [...names.map((name) => [name]), ...(names.length > 1 ? [names] : [])];
    return choices.map((choice) => swapping(share, choice));
  });
  return [{ label: 'own ids', swapped: [], ids }, ...fromOutside];
}

function* wrongAnswers({ roles, route, status: expected }, role, { swapped }, { status, body }) {
  const answer = `${status} ${body.detail ?? ''} ${JSON.stringify(body.errors ?? [])}`;
  if (!roles.includes(role)) {
    if (status !== 403) yield `expected 403, got ${answer}`;
  } else if (swapped.length === 0) {
    if (expected ? status !== expected : status >= 300) yield `expected success, got ${answer}`;
  } else if (swapped.some((name) => route.path.includes(`{${name}}`))) {
    if (status !== 403 && status !== 404) yield `expected 403 or 404, got ${answer}`;
  } else if (status >= 500 || (route.method === 'get' && body.total > 0)) {
    // In a query or a body, an id from outside may also count as one that does not exist.
    yield `expected a refusal or no match, got ${answer}`;
  }
}

function* trespasses({ mayShow }, reach, sent, { status, shown, changes }) {
  const { secrets, marks, closedTables } = reach;
  const rest = mayShow ? shown.replaceAll(reach.shares.theirs.ids[mayShow], '') : shown;
  for (const secret of foundIn(rest, secrets)) if (!sent.includes(secret)) yield `shows ${secret}`;
  for (const { table, row } of changes) {
    if (status >= 400) yield `refused, yet changes ${table}`;
    else if (closedTables.includes(table) || foundIn(row.toLowerCase(), marks).length > 0) {
      yield `changes ${table} ${row}`;
    }
  }
}

function foundIn(lowerCaseText, strings) {
  return strings.filter((string) => lowerCaseText.includes(string.toLowerCase()));
}
