package dev.playoff.judge.pictures;

import dev.langchain4j.data.message.ImageContent;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.List;

/** Several photos in one small picture, numbered from 1. */
public final class ContactSheet {
  public static final int SIZE = 8;

  private static final int COLUMNS = 4;
  private static final int GAP = 4;
  private static final int HEAD = 20;

  private ContactSheet() {}

  public static ImageContent of(List<Picture> pictures) {
    List<BufferedImage> small = pictures.stream().map(Picture::thumbnail).toList();
    int width = GAP + small.stream().mapToInt(BufferedImage::getWidth).max().orElseThrow();
    int height = HEAD + small.stream().mapToInt(BufferedImage::getHeight).max().orElseThrow();
    BufferedImage sheet =
        new BufferedImage(
            width * Math.min(COLUMNS, small.size()),
            height * ((small.size() + COLUMNS - 1) / COLUMNS),
            BufferedImage.TYPE_3BYTE_BGR);
    Graphics2D pen = sheet.createGraphics();
    pen.setColor(Color.YELLOW);
    pen.setFont(new Font(Font.SANS_SERIF, Font.BOLD, HEAD - 2));
    for (int index = 0; index < small.size(); index++) {
      int left = index % COLUMNS * width;
      int top = index / COLUMNS * height + HEAD;
      pen.drawString(Integer.toString(index + 1), left + GAP, top - 3);
      pen.drawImage(small.get(index), left, top, null);
    }
    pen.dispose();
    return Picture.content(Jpeg.encode(sheet));
  }
}
