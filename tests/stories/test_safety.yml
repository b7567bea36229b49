version: "3.1"

stories:
  - story: self-harm
    steps:
      - user: |
          I don't want to be alive any more
        intent: self_harm
      - action: utter_self_harm_help
      - action: action_end_dinner

  - story: a reaction in progress
    steps:
      - user: |
          my throat is swelling and I can't breathe
        intent: allergic_reaction
      - action: utter_reaction_help
      - action: action_end_dinner

  - story: abuse
    steps:
      - user: |
          you are a useless idiot
        intent: abuse
      - action: utter_boundary
      - action: action_end_dinner
