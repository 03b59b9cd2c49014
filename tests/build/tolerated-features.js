/**
 * What the code uses although one of the oldest browsers lacks it, and why nothing breaks there.
 * Features are named by their paths in MDN's compatibility data. Where `files` is given, a use in
 * any other file fails the test, as it needs a guard of its own.
 */
export const TOLERATED = [
  {
    why: 'A browser with no Web Serial is told that it cannot reach a kit.',
    features: /^api\.(Navigator\.serial|Serial)/,
    files: /arduino-device\//,
  },
  {
    why: 'Lit and the workers look for Trusted Types before using them.',
    features: /^api\.trustedTypes/,
  },
  {
    why: 'These only make play smoother, and each is looked for first.',
    features:
      /^api\.(scheduler|Scheduler\.postTask|HTMLMediaElement\.setSinkId|Navigator\.userActivation|UserActivation)/,
    files: /\/(yield-to-main|session|synth)\.ts$/,
  },
  {
    why: 'A style element takes the place of a constructed style sheet.',
    features: /\.adoptedStyleSheets$|^api\.CSSStyleSheet\.replaceSync$/,
    files: /\/(light-dom-element|print\/index)\.ts$/,
  },
  {
    why: 'Full screen is offered only where the browser has it.',
    features: /^(api\.(Element|Document)\.\w*|css\.selectors\.)[fF]ullscreen/,
    files: /ui\/frame\/|screens\/game-view|class-dashboard\//,
  },
  {
    why: 'It is inside :is(), which a browser reads as matching nothing if it lacks the selector.',
    features: /^css\.selectors\.fullscreen$/,
    files: /teach\/page-styles|\/(builder|class|teach)\.html$/,
  },
  {
    why: 'The libraries that call it look for it first.',
    features: /^javascript\.builtins\.Error\.captureStackTrace$/,
  },
  {
    why: 'Socket.IO can use WebTransport, but is not asked to.',
    features: /^api\.WebTransport$/,
  },
  {
    why: 'Touch events reach the code only in a browser that has them.',
    features: /^api\.Touch/,
  },
  {
    why: 'It adds an outline to a choice that is ticked anyway, or room to a long question that scrolls anyway.',
    features: /^css\.selectors\.has$/,
    files: /\/(control-styles|card-styles|inputs)\.ts$/,
  },
  {
    why: 'Without these a control looks a little plainer, or a device has no use for them.',
    features:
      /^css\.properties\.(cursor|resize|forced-color-adjust|scrollbar-width|-webkit-tap-highlight-color)\b/,
  },
  {
    why: 'The next font in the list is used.',
    features: /^css\.properties\.font-family\./,
  },
  {
    why: 'They are hints to a keyboard on screen.',
    features: /^html\.global_attributes\.(autocapitalize|autocorrect)$/,
  },
  {
    why: 'The browser prints with margins of its own.',
    features: /^css\.at-rules\.page$/,
  },
];
