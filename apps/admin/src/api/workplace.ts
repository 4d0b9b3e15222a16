import type { Role } from '@dawat/domain';

/** Where each role starts. They are separate pages, reached by a full load. */
export const WORKPLACES: Record<Role, string> = {
  owner: '/admin/',
  co_host: '/admin/',
  inviter: '/admin/desk',
  door: '/admin/door',
};
