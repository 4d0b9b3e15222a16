import { usesPassword } from '@dawat/domain';
import { useMutation } from '@tanstack/react-query';
import { type ComponentProps, type ReactNode, useId } from 'react';
import { ApiError, api, hasCode, type ResponseOf, unwrap } from '../api/client.ts';
import { WORKPLACES } from '../api/workplace.ts';
import { Problem } from '../handheld/Loaded.tsx';
import { useWords } from '../handheld/language.tsx';
import { JOIN_WORDS } from './words.ts';

interface Props {
  token: string;
  offer: ResponseOf<'previewJoin'>;
  isSignedIn: boolean;
}

export function JoinForm({ token, offer: { name, role }, isSignedIn }: Props): ReactNode {
  const { words, digits } = useWords(JOIN_WORDS);
  const { mutate, error, isPending, isSuccess } = useMutation({
    mutationFn: (form: FormData) =>
      unwrap(api.POST('/api/join', { body: { token, ...Object.fromEntries(form) } })),
    onSuccess: ({ user }) => window.location.replace(WORKPLACES[user.role]),
  });
  const refused =
    (error instanceof ApiError && error.problem.errors?.map(({ field }) => field)) || [];
  const emailFault = hasCode(error, 'address_taken') ? words.takenEmail : words.badEmail;
  return (
    <form
      className="card stack"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        mutate(new FormData(event.currentTarget));
      }}
    >
      <h2>{words.welcome(name)}</h2>
      <p>{role === 'inviter' || role === 'door' ? words[role] : words.hosting}</p>
      {usesPassword(role) ? (
        <>
          <Field
            label={words.email}
            name="email"
            type="email"
            autoComplete="username"
            fault={refused.includes('email') && emailFault}
          />
          <Field
            label={words.password(digits)}
            name="password"
            type="password"
            autoComplete="new-password"
            fault={refused.includes('password') && words.badPassword}
          />
        </>
      ) : (
        <p className="dimmed">{words.once}</p>
      )}
      {isSignedIn && <p className="notice">{words.replaces}</p>}
      {refused.length === 0 && (
        <Problem error={hasCode(error, 'join_link_spent') ? new Error(words.spent) : error} />
      )}
      <button type="submit" className="primary" disabled={isPending || isSuccess}>
        {words.join}
      </button>
    </form>
  );
}

function Field({
  label,
  fault,
  ...input
}: ComponentProps<'input'> & { label: string; fault: string | false }): ReactNode {
  const faultId = useId();
  return (
    <>
      <label>
        {label}
        <input
          {...input}
          aria-invalid={Boolean(fault)}
          aria-describedby={fault ? faultId : undefined}
        />
      </label>
      {fault && (
        <p id={faultId} className="notice bad" role="alert">
          {fault}
        </p>
      )}
    </>
  );
}
