"""Universal triggers: a few tokens that steer a model whatever text they are added to."""
