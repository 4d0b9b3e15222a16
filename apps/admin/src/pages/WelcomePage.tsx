import type { ReactNode } from 'react';
import { CoupleForm } from '../features/wedding/CoupleForm.tsx';
import { Doorway } from '../ui/Doorway.tsx';

export default function WelcomePage(): ReactNode {
  return (
    <Doorway title="Who is getting married?" description="You can change all of this later.">
      <CoupleForm />
    </Doorway>
  );
}
