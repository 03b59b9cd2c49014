// Deep linking: the answer to a platform that has asked a teacher to pick an activity.
import type { PickingCalls } from '../../../protocol/lti/calls.js';
import type { DeepLinkReply } from '../../../protocol/lti/launch.js';
import type { CourseContext, Handlers } from '../../classes/calls/handler.js';
import { titleOf } from '../../classes/games.js';
import { refuse } from '../../refusal.js';
import { token } from '../../schemas/common.js';
import { newSecret } from '../../tokens.js';
import { keepOffer } from '../course/offers.js';
import type { DeepLinkRequest } from '../launch/message.js';
import { CLAIMS, FULL_MARKS, LTI_VERSION } from '../names.js';
import { platformWithId } from '../platform/platforms.js';
import { ACTIVITY_GAME, ACTIVITY_TERMS, contentFrom } from './content.js';

const requestOf = ({ session }: CourseContext): DeepLinkRequest => JSON.parse(session.picking!);

async function replyWith(items: object[], context: CourseContext): Promise<DeepLinkReply> {
  const { queries, lti, account } = context;
  const { returnUrl, data } = requestOf(context);
  const platform = (await platformWithId(queries, account.platform)) ?? refuse('launchOver');
  const jwt = await lti.signingKeys.sign({
    iss: platform.client_id,
    aud: platform.issuer,
    nonce: newSecret(),
    [CLAIMS.messageType]: 'LtiDeepLinkingResponse',
    [CLAIMS.version]: LTI_VERSION,
    [CLAIMS.deploymentId]: platform.deployment_id,
    [CLAIMS.contentItems]: items,
    [CLAIMS.deepLinkData]: data,
  });
  return { url: returnUrl, jwt };
}

export const PICKING_HANDLERS: Handlers<keyof PickingCalls, CourseContext> = {
  offerActivity: {
    isUpload: true,
    fields: { requestId: token, play: ACTIVITY_GAME, ...ACTIVITY_TERMS },
    async run({ requestId, play, ...terms }, context) {
      const { classes, schoolClass, lti } = context;
      const content = await contentFrom(play, terms, context);
      const offer = await classes.holding('classes', schoolClass.id, (transaction) =>
        keepOffer(transaction, schoolClass.id, requestId, content),
      );
      const title = titleOf(play.game);
      const hasColumn = terms.isGraded && requestOf(context).takesLineItem;
      const link = {
        type: 'ltiResourceLink',
        title,
        url: lti.addresses.launchUrl,
        custom: { activity: offer },
        lineItem: hasColumn ? { label: title, scoreMaximum: FULL_MARKS } : undefined,
      };
      return replyWith([link], context);
    },
  },
  cancelPicking: { fields: {}, run: (_, context) => replyWith([], context) },
};
