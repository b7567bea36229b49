# The ways in. A value may be ${A_VARIABLE}, which keeps a secret out of this file.

components.channels.rest.RestChannel:

# The page at /. See docs/web.md.
components.channels.web.WebChannel:

# See docs/slack.md.
# components.channels.slack.SlackChannel:
#   slack_token: ${SLACK_BOT_TOKEN}
#   slack_signing_secret: ${SLACK_SIGNING_SECRET}

# See docs/telegram.md.
# components.channels.telegram.TelegramChannel:
#   access_token: ${TELEGRAM_BOT_TOKEN}
#   webhook_url: https://bot.example.org/webhooks/telegram/webhook
