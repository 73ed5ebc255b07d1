package dev.playoff.scoreboard.score;

import dev.playoff.core.document.Word;

/** Why an item's points are not simply its share of passed checks, or its reviews' mean. */
public enum Rule implements Word {
  NO_FILES("The entry has no files."),
  DEAD_GAME("A dead game earns nothing in this area."),
  PARTLY_WORKS("It works only in part, and earns that part."),
  OPTIONAL("The game does not offer this, and did not have to."),
  MISSING("The prompt asks for this, and the game does not offer it."),
  UNREACHABLE("A defect of the game hides this, so play earns nothing."),
  READ_NOT_PLAYED("Play did not show this, and reading the code earns only a part."),
  DISPUTED(
      "The second eye disputes the photo verdict, or it would make the game dead, so a person decides."),
  NO_REGRESSION("It worked no better in the previous round, so it is not charged again."),
  EMPTY_BEFORE("The previous round was empty or dead, so only what works now earns points."),
  OFFENCE("A review found evidence, which costs points of the area."),
  ADJUSTED("The organiser set these points.");

  private final String meaning;

  Rule(String meaning) {
    this.meaning = meaning;
  }

  public String meaning() {
    return meaning;
  }
}
