import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import { NewPasswordForm } from '../features/team/sign-in/NewPasswordForm.tsx';
import { Doorway } from '../ui/Doorway.tsx';

export default function NewPasswordPage(): ReactNode {
  return (
    <Doorway title="Choose a new password">
      <NewPasswordForm token={useLocation().hash.slice(1)} />
    </Doorway>
  );
}
