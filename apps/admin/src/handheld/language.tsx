import { formatCount, type Locale } from '@dawat/domain';
import { createContext, type ReactNode, use, useEffect, useState } from 'react';

const STORED_AS = 'dawat.language';

interface Language {
  locale: Locale;
  choose(locale: Locale): void;
}

const LanguageContext = createContext<Language>({ locale: 'en', choose: () => {} });

/** The reader's own language, which is the device's until they switch. */
export function LanguageProvider({ children }: { children: ReactNode }): ReactNode {
  const [locale, setLocale] = useState<Locale>(() =>
    (localStorage.getItem(STORED_AS) ?? navigator.language).startsWith('bn') ? 'bn' : 'en',
  );
  useEffect(() => {
    document.documentElement.lang = locale;
  }, [locale]);
  function choose(chosen: Locale): void {
    localStorage.setItem(STORED_AS, chosen);
    setLocale(chosen);
  }
  return <LanguageContext value={{ locale, choose }}>{children}</LanguageContext>;
}

/** A screen's words in the reader's language, and numbers in their digits. */
export function useWords<Words>(all: Record<Locale, Words>): {
  words: Words;
  locale: Locale;
  digits: (count: number) => string;
} {
  const { locale } = use(LanguageContext);
  return { words: all[locale], locale, digits: (count) => formatCount(count, locale) };
}

export function LanguageSwitch(): ReactNode {
  const { locale, choose } = use(LanguageContext);
  const other = locale === 'en' ? 'bn' : 'en';
  return (
    <button type="button" className="quiet" lang={other} onClick={() => choose(other)}>
      {other === 'bn' ? 'বাংলা' : 'English'}
    </button>
  );
}
