package org.example.passport;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.junit.jupiter.api.Test;

class Jpeg2000PdfTest {
  private static final int WIDTH = 48;
  private static final int HEIGHT = 64;

  @Test
  void anIndependentRendererShowsTheImage() throws IOException {
    BufferedImage face = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_3BYTE_BGR);
    for (int y = 0; y < HEIGHT; y++) {
      for (int x = 0; x < WIDTH; x++) {
        face.setRGB(x, y, (x < WIDTH / 2 ? 0xFF0000 : 0) | (y < HEIGHT / 2 ? 0xFF : 0));
      }
    }
    ByteArrayOutputStream jp2 = new ByteArrayOutputStream();
    assertTrue(ImageIO.write(face, "jpeg2000", jp2));

    byte[] file = Jpeg2000PdfKt.jpeg2000AsPdf(jp2.toByteArray(), WIDTH, HEIGHT);
    try (PDDocument pdf = Loader.loadPDF(file)) {
      BufferedImage page = new PDFRenderer(pdf).renderImage(0);
      assertEquals(WIDTH + "x" + HEIGHT, page.getWidth() + "x" + page.getHeight());
      for (int y : new int[] {4, HEIGHT - 4}) {
        for (int x : new int[] {4, WIDTH - 4}) {
          assertEquals(face.getRGB(x, y), page.getRGB(x, y));
        }
      }
    }
  }
}
