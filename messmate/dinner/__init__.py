"""Recipes, food safety, scoring and explanations."""
