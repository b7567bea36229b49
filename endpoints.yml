action_endpoint:
  url: http://127.0.0.1:5055/webhook  # for `rasa run`; `messmate serve` picks a private port
  enable_selective_domain: true

nlg:
  type: components.nlg.PlainTextGenerator

tracker_store:
  type: components.tracker_store.ShortTrackerStore
