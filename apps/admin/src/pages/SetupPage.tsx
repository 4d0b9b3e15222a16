import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Navigate, useLocation, useNavigate } from 'react-router';
import { setupQuery } from '../api/session.ts';
import { OwnerForm } from '../features/team/sign-in/OwnerForm.tsx';
import { Doorway } from '../ui/Doorway.tsx';

export default function SetupPage(): ReactNode {
  const token = useLocation().hash.slice(1);
  const navigate = useNavigate();
  const hasOwner = useQuery({ ...setupQuery, gcTime: 0 }).data?.has_owner;
  if (hasOwner || !token) return <Navigate to="/" replace />;
  return (
    <Doorway title="Welcome" description="Create the owner's account. This link works once.">
      <OwnerForm token={token} onCreated={() => navigate('/', { replace: true })} />
    </Doorway>
  );
}
