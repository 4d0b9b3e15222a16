import type { ReactNode } from 'react';
import { useSession } from '../api/session.ts';
import { OtherDevices } from '../features/team/sign-in/OtherDevices.tsx';
import { PasswordForm } from '../features/team/sign-in/PasswordForm.tsx';
import { Page } from '../ui/Page.tsx';

export default function AccountPage(): ReactNode {
  const { email } = useSession().user;
  return (
    <Page title="Your account" description={email} narrow>
      {email && <PasswordForm />}
      <OtherDevices />
    </Page>
  );
}
