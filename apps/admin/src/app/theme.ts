import { type CSSVariablesResolver, createTheme } from '@mantine/core';

const BANGLA = '"Noto Sans Bengali"';

export const theme = createTheme({
  primaryColor: 'maroon',
  primaryShade: 8,
  colors: {
    maroon: [
      '#fbf0f3',
      '#f6e0e6',
      '#ecbdc9',
      '#e298ab',
      '#d47089',
      '#c4526f',
      '#b03a5a',
      '#9d2a4a',
      '#8a1f3d',
      '#6e1630',
    ],
  },
  black: '#2b2125',
  defaultRadius: 'md',
  cursorType: 'pointer',
  respectReducedMotion: true,
  fontFamily: `${BANGLA}, "Inter Variable", system-ui, sans-serif`,
  headings: {
    fontFamily: `${BANGLA}, "Fraunces Variable", Georgia, serif`,
    fontWeight: '560',
    sizes: {
      h1: { fontSize: '1.75rem' },
      h2: { fontSize: '1.25rem' },
      h3: { fontSize: '1.0625rem' },
    },
  },
  components: {
    Anchor: { defaultProps: { underline: 'always' } },
    Badge: { defaultProps: { variant: 'light', tt: 'none', fw: 600 } },
    CloseButton: { defaultProps: { 'aria-label': 'Close' } },
    InputWrapper: {
      defaultProps: { inputWrapperOrder: ['label', 'input', 'error', 'description'] },
    },
    // As a <header>, it would be a second banner on the page.
    ModalHeader: { defaultProps: { component: 'div' } },
    ModalTitle: { defaultProps: { ff: 'heading', fz: 'xl', fw: 560 } },
    Paper: { defaultProps: { radius: 'lg' } },
  },
});

/** Mantine's own shades for quiet and coloured text fall short of WCAG AA. */
export const cssVariables: CSSVariablesResolver = () => ({
  variables: { '--dawat-page': '#faf7f3' },
  dark: {},
  light: {
    '--mantine-color-dimmed': '#665c60',
    '--mantine-color-placeholder': '#756c70',
    '--mantine-color-error': '#b42318',
    '--mantine-color-red-filled': '#b42318',
    '--mantine-color-red-filled-hover': '#912018',
    '--mantine-color-red-text': '#b42318',
    '--mantine-color-red-outline': '#b42318',
    '--mantine-color-red-light-color': '#912018',
    '--mantine-color-green-light-color': '#17592b',
    '--mantine-color-yellow-light-color': '#6b4400',
    '--mantine-color-orange-light-color': '#803300',
    '--mantine-color-blue-light-color': '#124a7d',
    '--mantine-color-gray-light-color': '#443d40',
  },
});
