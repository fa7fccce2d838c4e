import { decode } from '../support/text.js';
import { type Git, withOwnIndex } from './git.js';
import type { Tree } from './tree.js';

/** For each path, the attributes that have a value. One with no `=` is `set` or `unset`. */
export type Marks = Map<string, Map<string, string>>;

/** The .gitattributes files of one commit. Where there are none, git is not started. */
export class Attributes {
  private indexed: Promise<Git> | undefined;
  private listing: Promise<string[]> | undefined;

  constructor(
    private readonly tree: Tree,
    private readonly indexFile: string,
  ) {}

  async of(paths: string[], names: string[]): Promise<Marks> {
    const marks: Marks = new Map();
    if ((await this.files()).length === 0) return marks;
    const git = await (this.indexed ??= this.index());
    const output = await git.output(
      ['check-attr', '--cached', '--stdin', '-z', ...names],
      paths.map((path) => `${path}\0`).join(''),
    );
    for (const [, path = '', name = '', value = ''] of decode(output).matchAll(/([^\0]*)\0([^\0]*)\0([^\0]*)\0/g)) {
      if (value !== 'unspecified') marks.set(path, (marks.get(path) ?? new Map<string, string>()).set(name, value));
    }
    return marks;
  }

  /** Whether any line gives this attribute a value. */
  async assigns(name: string): Promise<boolean> {
    const contents = await this.tree.readBytes(await this.files());
    return [...contents.values()].some((bytes) => new RegExp(`\\s${name}=`).test(decode(bytes)));
  }

  private files(): Promise<string[]> {
    return (this.listing ??= this.tree
      .entries()
      .then((entries) => [...entries.keys()].filter((path) => /(^|\/)\.gitattributes$/.test(path))));
  }

  /** Before 2.40, git reads a commit's attributes only through an index. */
  private async index(): Promise<Git> {
    await this.tree.fetchTexts(await this.files());
    return withOwnIndex(this.tree.git, this.tree.sha, this.indexFile);
  }
}

/** An attribute's value as a switch. Undefined if nothing is said. */
export const isOn = (value: string | undefined): boolean | undefined =>
  value === undefined ? undefined : !/^(unset|false)$/i.test(value);
