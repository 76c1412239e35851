package dev.skep.storage.fs;

import dev.skep.storage.fs.HadoopArchive.Member;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The insides of Hadoop archives, as {@code har:} locations that can only be read. */
final class ArchiveFileSystem implements FileSystem {
  private record Index(FileStatus archive, Map<String, Member> members) {}

  private final FileSystem underlying;
  private final Map<Location, Index> indexes = new HashMap<>();

  ArchiveFileSystem(FileSystem underlying) {
    this.underlying = underlying;
  }

  @Override
  public Optional<FileStatus> status(Location location) throws IOException {
    return member(location)
        .map(
            member ->
                new FileStatus(location, member.isFolder(), member.size(), member.modifiedAt()));
  }

  @Override
  public List<FileStatus> list(Location folder) throws IOException {
    List<FileStatus> children = new ArrayList<>();
    for (String name : member(folder).map(Member::children).orElse(List.of())) {
      Location child = folder.child(name);
      children.add(status(child).orElseThrow(() -> new NoSuchFileException(child.toString())));
    }
    children.sort(Comparator.comparing(FileStatus::location));
    return children;
  }

  @Override
  public SeekableByteChannel open(Location file) throws IOException {
    Member member =
        member(file)
            .filter(found -> !found.isFolder())
            .orElseThrow(() -> new NoSuchFileException(file.toString()));
    return new ChannelSlice(
        underlying.open(HadoopArchive.holding(file).child(member.part())),
        member.start(),
        member.size());
  }

  @Override
  public OutputStream create(Location file) throws IOException {
    throw readOnly(file);
  }

  @Override
  public void createFolder(Location folder) throws IOException {
    throw readOnly(folder);
  }

  @Override
  public void rename(Location from, Location to) throws IOException {
    throw readOnly(from);
  }

  @Override
  public boolean isSameDevice(Location first, Location second) {
    return false;
  }

  @Override
  public void delete(Location location) throws IOException {
    throw readOnly(location);
  }

  @Override
  public void sync(Location location) throws IOException {
    throw readOnly(location);
  }

  @Override
  public Inode inode(Location location) throws IOException {
    throw readOnly(location);
  }

  @Override
  public Optional<Path> localPath(Location location) {
    return Optional.empty();
  }

  /** A missing archive is an error, unlike a missing folder: it would hide a partition's rows. */
  private synchronized Optional<Member> member(Location location) throws IOException {
    Location archive = HadoopArchive.holding(location);
    FileStatus status =
        underlying
            .status(archive)
            .orElseThrow(() -> new IOException("the archive " + archive + " is missing"));
    Index index = indexes.get(archive);
    if (index == null || !index.archive().equals(status)) {
      index = new Index(status, HadoopArchive.readIndex(underlying, archive));
      indexes.put(archive, index);
    }
    return Optional.ofNullable(
        index.members().get("/" + HadoopArchive.rootOf(archive).relativize(location)));
  }

  private static IOException readOnly(Location location) {
    return new FileSystemException(location.toString(), null, "An archive cannot be changed");
  }
}
