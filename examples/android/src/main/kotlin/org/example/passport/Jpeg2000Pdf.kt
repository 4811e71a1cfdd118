package org.example.passport

/**
 * A PDF whose one page is this image. Android has no API for JPEG 2000, the format of many
 * portraits, but that format is part of PDF, for which it has a renderer.
 */
fun jpeg2000AsPdf(
    image: ByteArray,
    width: Int,
    height: Int,
): ByteArray {
    // Latin-1 maps bytes to characters one to one, so an index into the text is an offset in the file.
    fun stream(
        entries: String,
        content: String,
    ): String = "<<$entries /Length ${content.length}>>\nstream\n$content\nendstream"

    val objects =
        listOf(
            "<</Type /Catalog /Pages 2 0 R>>",
            "<</Type /Pages /Kids [3 0 R] /Count 1>>",
            "<</Type /Page /Parent 2 0 R /MediaBox [0 0 $width $height] /Contents 4 0 R /Resources <</XObject <</Face 5 0 R>> >> >>",
            stream("", "$width 0 0 $height 0 0 cm /Face Do"),
            stream("/Type /XObject /Subtype /Image /Width $width /Height $height /Filter /JPXDecode", String(image, Charsets.ISO_8859_1)),
        )
    val pdf = StringBuilder("%PDF-1.5\n")
    val index = StringBuilder("xref\n0 ${objects.size + 1}\n0000000000 65535 f \n")
    objects.forEachIndexed { i, body ->
        index.append("${pdf.length}".padStart(10, '0')).append(" 00000 n \n")
        pdf.append("${i + 1} 0 obj\n$body\nendobj\n")
    }
    val trailer = "trailer\n<</Size ${objects.size + 1} /Root 1 0 R>>\nstartxref\n${pdf.length}\n%%EOF\n"
    return "$pdf$index$trailer".toByteArray(Charsets.ISO_8859_1)
}
