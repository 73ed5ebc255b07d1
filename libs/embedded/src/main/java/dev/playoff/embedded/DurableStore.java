package dev.playoff.embedded;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.gaul.s3proxy.blobstore.ForwardingBlobStore;
import org.gaul.s3proxy.blobstore.domain.MultipartUpload;
import org.gaul.s3proxy.nio2blob.FilesystemNio2BlobStore;
import software.amazon.awssdk.services.s3.model.CompleteMultipartUploadRequest;
import software.amazon.awssdk.services.s3.model.CompleteMultipartUploadResponse;
import software.amazon.awssdk.services.s3.model.PutObjectRequest;
import software.amazon.awssdk.services.s3.model.PutObjectResponse;

/**
 * S3Proxy's folder store, with each write on disk before it is confirmed: a GPU host can freeze.
 */
final class DurableStore extends ForwardingBlobStore {
  private final Path root;

  DurableStore(Path root) {
    super(new FilesystemNio2BlobStore(root.toString()));
    this.root = root;
  }

  @Override
  public PutObjectResponse putBlob(PutObjectRequest request, InputStream content) {
    PutObjectResponse response = super.putBlob(request, content);
    flush(request.bucket(), request.key());
    return response;
  }

  @Override
  public CompleteMultipartUploadResponse completeMultipartUpload(
      MultipartUpload upload, CompleteMultipartUploadRequest request) {
    CompleteMultipartUploadResponse response = super.completeMultipartUpload(upload, request);
    flush(request.bucket(), request.key());
    return response;
  }

  private void flush(String bucket, String key) {
    try (FileChannel file = FileChannel.open(root.resolve(bucket).resolve(key))) {
      file.force(true);
    } catch (NoSuchFileException expected) {
      // Somebody has deleted it since.
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
