recipe: default.v1
assistant_id: messmate
language: en

pipeline:
  - name: components.understanding.SpacyParser
  - name: components.understanding.ConceptExtractor
  - name: components.understanding.EntityLinker
  - name: components.understanding.SentimentAnalyzer
  - name: components.understanding.PreferenceExtractor
  - name: components.understanding.TopicDetector
  - name: components.intent_classifier.RequestClassifier

policies:
  - name: RulePolicy
    enable_fallback_prediction: false  # what no rule or story covers goes to the ranker
  - name: components.story_policy.StoryPolicy
  - name: components.reply_policies.RerankPolicy
  - name: components.reply_policies.ApologyPolicy

# Messmate's own settings, by section; docs/settings.md lists them all.
# The variable MESSMATE_<SECTION>_<NAME> overrides one.
messmate:
  system:
    baseline: false  # true: the thesis's baseline, with no graph candidates and no MRF-Chat
