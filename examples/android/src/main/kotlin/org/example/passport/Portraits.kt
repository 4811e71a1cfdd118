package org.example.passport

import android.graphics.Bitmap
import android.graphics.BitmapFactory
import android.graphics.pdf.PdfRenderer
import android.os.ParcelFileDescriptor
import eid.pace.document.ImageFormat
import eid.pace.document.Picture
import java.io.File
import java.io.IOException

/** A forged chip may claim any size, and a bitmap takes four bytes for each pixel. */
private const val LONGEST_SIDE = 2048

/** Returns null for a picture that is too large, or that the phone refuses. It blocks. */
internal fun decode(
    picture: Picture,
    cache: File,
): Bitmap? {
    val image = picture.image()
    return when {
        picture.width() !in 1..LONGEST_SIDE || picture.height() !in 1..LONGEST_SIDE -> null
        picture.format() == ImageFormat.JPEG -> BitmapFactory.decodeByteArray(image, 0, image.size)
        else -> render(jpeg2000AsPdf(image, picture.width(), picture.height()), cache)
    }
}

private fun render(
    pdf: ByteArray,
    cache: File,
): Bitmap? =
    try {
        // The renderer needs a file. Once that is open, it needs no name.
        val file = File.createTempFile("portrait", ".pdf", cache)
        val descriptor =
            try {
                file.writeBytes(pdf)
                ParcelFileDescriptor.open(file, ParcelFileDescriptor.MODE_READ_ONLY)
            } finally {
                file.delete()
            }
        descriptor.use { PdfRenderer(it).use(::firstPage) }
    } catch (e: IOException) {
        null
    }

private fun firstPage(renderer: PdfRenderer): Bitmap =
    renderer.openPage(0).use { page ->
        Bitmap.createBitmap(page.width, page.height, Bitmap.Config.ARGB_8888).also {
            page.render(it, null, null, PdfRenderer.Page.RENDER_MODE_FOR_DISPLAY)
        }
    }
