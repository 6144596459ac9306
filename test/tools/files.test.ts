import { mkdtempSync, readdirSync, readFileSync, readlinkSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { checkOutput, readInput, writeOutput } from '../../tools/files.ts';

function folderWithFile(text: string) {
  const folder = mkdtempSync(join(tmpdir(), 'riftstep-files-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'file');
  writeFileSync(file, text);
  return { folder, file };
}

test('an output that cannot be written is refused before the work', () => {
  const { folder, file } = folderWithFile('old');
  expect(() => checkOutput('')).toThrow('empty');
  expect(() => checkOutput(folder)).toThrow('not a regular file');
  expect(() => checkOutput(join(folder, 'missing', 'out'))).toThrow('no such file or directory');
  expect(() => checkOutput(file, [file])).toThrow('named twice');
  expect(() => checkOutput(join(folder, 'new'), [file])).not.toThrow();
});

test('a write goes through a link, and leaves no draft', async () => {
  const { folder, file } = folderWithFile('old');
  const link = join(folder, 'link');
  symlinkSync(file, link);
  expect(() => checkOutput(link, [file])).toThrow('named twice');
  await writeOutput(link, 'new');
  expect([readlinkSync(link), readFileSync(file, 'utf8')]).toEqual([file, 'new']);
  expect(readdirSync(folder).sort()).toEqual(['file', 'link']);
});

test('an empty input is called empty', async () => {
  await expect(readInput(folderWithFile('').file, 10)).rejects.toThrow('the file is empty');
});
