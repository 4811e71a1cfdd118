package eid.pace.cli;

import eid.pace.cli.internal.input.User;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** A user whose answers are known in advance. */
final class ScriptedUser implements User {
  final List<String> visiblePrompts = new ArrayList<>();
  final List<String> hiddenPrompts = new ArrayList<>();

  /** What happens while a visible question waits for its answer. */
  Runnable whileAsked = () -> {};

  /** Null without a terminal. */
  private final Deque<String> answers;

  private final InputStream input;

  private ScriptedUser(Deque<String> answers, String input) {
    this.answers = answers;
    this.input = new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8));
  }

  static ScriptedUser typing(String... answers) {
    return new ScriptedUser(new ArrayDeque<>(List.of(answers)), "");
  }

  static ScriptedUser piping(String input) {
    return new ScriptedUser(null, input);
  }

  @Override
  public boolean canBeAsked() {
    return answers != null;
  }

  @Override
  public boolean seesProgress() {
    return canBeAsked();
  }

  @Override
  public String ask(String prompt) {
    visiblePrompts.add(prompt);
    whileAsked.run();
    return answers.poll();
  }

  @Override
  public char[] askHidden(String prompt) {
    hiddenPrompts.add(prompt);
    return answers.isEmpty() ? null : answers.poll().toCharArray();
  }

  @Override
  public boolean readsThroughPipe() {
    return false;
  }

  @Override
  public InputStream standardInput() {
    return input;
  }
}
