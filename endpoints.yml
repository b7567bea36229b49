action_endpoint:
  url: http://127.0.0.1:5055/webhook  # for `rasa run`; `messmate serve` picks a private port
  enable_selective_domain: true

nlg:
  type: components.nlg.PlainTextGenerator

# These two use PostgreSQL and Redis when the settings name them. See docs/deploying.md.
tracker_store:
  type: components.tracker_store.ShortTrackerStore

lock_store:
  type: components.lock_store.TurnLockStore
