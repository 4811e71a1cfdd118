package eid.pace.cli.internal.commands;

import picocli.CommandLine.Command;

@Command(
    name = "pin",
    description = "Shows, changes, resumes or unblocks the card's PIN.",
    subcommands = {
      PinStatusCommand.class,
      PinChangeCommand.class,
      PinResumeCommand.class,
      PinUnblockCommand.class
    },
    footer = {
      "%nA PIN or PUK comes from a hidden prompt or a file, never from an argument.",
      "%nExamples:",
      "  pace pin status --sim german-eid",
      "  pace pin change"
    })
final class PinCommand {}
