import { queryOptions } from '@tanstack/react-query';
import { api, type ResponseOf, unwrap } from '../../api/client.ts';

export type Teammate = ResponseOf<'updateMember'>;
export type IssuedLink = ResponseOf<'reissueLink'> & { name: string };

export const teamQuery = queryOptions({
  queryKey: ['team'],
  queryFn: async () => (await unwrap(api.GET('/api/admin/team'))).items,
});

export const TEAM_STALES = ['team', 'guests'];
