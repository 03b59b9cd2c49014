// What passes between the administrator's page and the routes under /admin/lti. With no public
// address, each of them is refused with `ltiOff`.
//
//   GET    /admin/lti                      gives `AdminLti`
//   POST   /admin/lti/invitations          gives `{ url }`, for dynamic registration
//   PUT    /admin/lti/platforms            takes `PlatformValues`, and adds or changes that platform
//   POST   /admin/lti/platforms/ID/allow   takes `{ host }` for a host, or `{}` for the deployment
//   DELETE /admin/lti/platforms/ID         also deletes its courses, with all their work
//   POST   /admin/lti/keys                 takes `{ isUrgent }`, and rotates the signing key

/** A platform is its issuer, client id and deployment together. */
export interface PlatformValues {
  name: string;
  issuer: string;
  clientId: string;
  /** If it is empty, the first launch gives it. */
  deploymentId: string;
  authUrl: string;
  tokenUrl: string;
  keysUrl: string;
  /** Whom a request for a token is addressed to, where that is not `tokenUrl`. */
  audience?: string;
  /** Origins that the server may call, besides those of `tokenUrl` and `keysUrl`. */
  hosts: string[];
}

export interface AdminPlatform extends PlatformValues {
  id: string;
  /** A known platform launched from a new deployment, which is refused until it is allowed. */
  isWaiting: boolean;
  /** Origins that it has asked the server to call, and that nobody has confirmed. */
  wantedHosts: string[];
  courseCount: number;
  /** How many grades have yet to reach it. */
  unsentCount: number;
  addedAt: number;
}

export interface AdminLti {
  /** What an administrator copies into a platform that has no dynamic registration. */
  tool: { launchUrl: string; loginUrl: string; keysUrl: string; canvasUrl: string };
  /** The JSON at `canvasUrl`. */
  canvas: object;
  platforms: AdminPlatform[];
  /** The published keys, with the latest first. One whose time has not come signs nothing yet. */
  keys: { id: string; signsFrom: number; isSigning: boolean }[];
}

/** A new key is published this long before it signs, unless the rotation is urgent. */
export const HOURS_BEFORE_SIGNING = 24;
