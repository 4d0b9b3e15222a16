'use client';
import type { FormEvent, ReactNode } from 'react';

export function Answerable({ markup }: { markup: string }): ReactNode {
  function answer(event: FormEvent): void {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    void fetch(form.action, { method: 'POST', body: new FormData(form) });
  }
  return <div onSubmit={answer} dangerouslySetInnerHTML={{ __html: markup }} />;
}
