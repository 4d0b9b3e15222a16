import { execFileSync } from 'node:child_process';

const REQUEST =
  'req -x509 -newkey rsa:2048 -nodes -keyout - -subj /CN=test -addext subjectAltName=IP:127.0.0.1,DNS:wedding.test';

/** A self-signed X.509 certificate for loopback and `wedding.test`, and its RSA key, both as PEM. */
export function createCertificate() {
  const pem = execFileSync('openssl', REQUEST.split(' '), { encoding: 'utf8', stdio: 'pipe' });
  const at = pem.indexOf('-----BEGIN CERTIFICATE');
  return { key: pem.slice(0, at), cert: pem.slice(at) };
}
