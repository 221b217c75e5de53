"""What surrounds the games: launch, links, the menu, settings, help, export and import."""
